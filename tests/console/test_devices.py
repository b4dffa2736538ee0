import re

from notifications.tasks import send_pushes
from tests.support.pushes import Device
from tests.support.receivers import Receiver

LIST = "/admin/notifications/subscription/"


def test_a_push_services_refusal_shows_to_staff_until_a_push_arrives(root, ada, bob, settings):
    def push(status):
        receiver.answer_with(status)
        ada.ok("POST", f"/me/push/{phone.id}/test")
        send_pushes()
        tile = re.search(
            r"Failing push devices</span>\s*<strong>(\d+)", console.get("/admin/").text
        )
        assert int(tile[1]) == root.get("/admin/overview")["failing_push_devices"]
        return int(tile[1])

    settings.WEBHOOK_ALLOWED_HOSTS, console = ["127.0.0.1"], root.console()
    with Receiver() as receiver:
        phone, other = Device(receiver).subscribe(ada), Device(receiver).subscribe(bob)
        assert push(403) == 1
        [shown] = root.get("/admin/push-devices", failing=True)["results"]
        assert (shown["id"], shown["service"]) == (phone.id, "127.0.0.1")
        assert shown["error"] == (
            "The push service refused our signature with 403. Set TURNKEEPER_VAPID_CONTACT."
        )
        page = console.get(LIST, {"health": "failing"}).text
        assert (shown["error"] in page, ">bob<" in page) == (True, False)
        page = console.get(LIST, {"q": " BOB "}).text
        assert (shown["error"] in page, ">bob<" in page) == (False, True)
        [shown] = root.get("/admin/push-devices", user_id=bob.id)["results"]
        assert (shown["id"], shown["error"]) == (other.id, None)

        for text in (console.get(LIST).text, root.call("GET", "/admin/push-devices").text):
            assert not [each for each in (phone.path, *phone.body["keys"].values()) if each in text]
        assert push(201) == 0
