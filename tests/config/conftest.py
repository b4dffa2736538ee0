import pytest

from accounts.web import throttling
from core.counters import Counters


@pytest.fixture
def limits(settings, monkeypatch):
    """Turns rate limits on, with nothing counted yet. Call it to change some."""
    counters = Counters()
    monkeypatch.setattr(throttling, "counters", lambda: counters)
    settings.RATE_LIMITS = True

    def change(**rates):
        settings.RATES = settings.RATES | rates

    return change
