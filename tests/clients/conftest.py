import pytest

from tests.clients.tour import take

_taken = []


@pytest.fixture
def tour(request):
    """Taken once in a process. It cannot be a session's fixture, since it needs the database."""
    if not _taken:
        _taken.append(take(request.getfixturevalue("http")))
    return _taken[0]
