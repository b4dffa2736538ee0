import pytest

from tests.support.receivers import Receiver


@pytest.fixture
def receiver(settings):
    settings.WEBHOOK_ALLOWED_HOSTS = ["127.0.0.1"]
    settings.WEBHOOK_PUBLIC_HOSTS = False
    with Receiver() as receiver:
        yield receiver


@pytest.fixture
def hook(ada, receiver):
    """Ada's webhook, with the `path` of its routes."""
    made = ada.post("/me/webhooks", {"url": f"{receiver.url}/ada?key=1"})
    return made | {"path": f"/me/webhooks/{made['id']}"}
