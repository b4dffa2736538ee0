import pytest

from tests.console.staff import MATCH_ADMIN, Staff
from tests.support.players import start


@pytest.fixture
def admin(http):
    return Staff.appoint(http, "warden", MATCH_ADMIN)


@pytest.fixture
def root(http):
    return Staff.appoint(http, "root", superuser=True)


@pytest.fixture
def targi(clock, ada, bob):
    """It waits on Ada, who forfeits after 100 seconds."""
    return start([ada, bob], clock={"turn_seconds": 100}, sandbox={"first_seat": 1, "seed": "s"})


@pytest.fixture
def target_rich(clock, four):
    """It waits on Ada, and its hour is the only clock."""
    limits = {"turn_seconds": None, "response_seconds": None}
    return start(four, "target_rich", clock=limits, sandbox={"first_seat": 1, "seed": "s"})
