import pytest

from tests.client.phone import Phone
from tests.support.browser import chromium
from tests.support.servers import Site


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """With mail, and without the shared server's pack, whose Hunters can win at one blow."""
    with Site(tmp_path_factory.mktemp("page"), EMAIL_URL="dummymail://") as site:
        yield site.serve()


# Not for the whole session: Django refuses to query while Playwright's event loop is running.
@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def phones(browser, server):
    """Opens phones, and fails the test if any of them logged an error."""
    opened = []

    def open_phone(player=None, **settings):
        opened.append(Phone(browser, server, player, **settings))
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
