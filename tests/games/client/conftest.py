import pytest

from tests.games.client.phone import Phone
from tests.support.browser import chromium


# Not for the whole session: Django refuses to query while Playwright's event loop is running.
@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def phones(browser, server):
    """Opens phones, and fails the test if any of them logged an error."""
    opened = []

    def open_phone(player=None, at=server, **settings):
        opened.append(Phone(browser, at, player, **settings))
        return opened[-1]

    yield open_phone
    for phone in opened:
        phone.context.close()
    assert [error for phone in opened for error in phone.errors] == []


@pytest.fixture
def me(server):
    return server.register()


@pytest.fixture
def phone(phones, me):
    return phones(me)
