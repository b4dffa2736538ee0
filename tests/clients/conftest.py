import pytest

from tests.clients.tour import take

_taken = []


@pytest.fixture
def tour(request, settings):
    """Taken once in a process. It cannot be a session's fixture, since it needs the database."""
    if not _taken:
        settings.MAIL_ENABLED = True
        settings.WEBHOOK_ALLOWED_HOSTS = ["127.0.0.1"]
        _taken.append(take(request.getfixturevalue("http")))
    return _taken[0]
