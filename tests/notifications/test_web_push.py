"""The request that a push service gets, and what its answers lead to."""

import json
import re
import time

import pytest
from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.hashes import SHA256
from django.utils.http import urlsafe_base64_decode as decode

from notifications import dispatching
from notifications.models import Push, Subscription
from notifications.push import web
from notifications.tasks import send_pushes
from tests.support.players import ME, at_once, invite, start
from tests.support.pushes import Device
from tests.support.receivers import Receiver

HOUR, DAY = 3600, 86400


def ping(player, device):
    player.post(f"/me/push/{device.id}/test")
    send_pushes()


def errors(player):
    return [each["error"] for each in player.get("/me/push")["results"]]


def claims(request, public_key):
    """Checked as a push service does."""
    token, key = re.fullmatch(r"vapid t=(\S+), k=(\S+)", request.headers["Authorization"]).groups()
    header, content, signature = map(decode, token.split("."))
    assert (key, json.loads(header)) == (public_key, {"typ": "JWT", "alg": "ES256"})
    ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), decode(key)).verify(
        utils.encode_dss_signature(int.from_bytes(signature[:32]), int.from_bytes(signature[32:])),
        token.rpartition(".")[0].encode(),
        ec.ECDSA(SHA256()),
    )
    return json.loads(content)


def test_encryption_gives_the_example_of_rfc_8291(monkeypatch):
    secret = int.from_bytes(decode("yfWPiYE-n46HLnH0KqZOF1fJJU3MYrct3AELtAQ-oRw"))
    monkeypatch.setattr(ec, "generate_private_key", lambda on: ec.derive_private_key(secret, on))
    monkeypatch.setattr("os.urandom", lambda size: decode("DGv6ra1nlYgDCS1FRnbzlw"))
    assert web.encrypt(
        b"When I grow up, I want to be a watermelon",
        "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4",
        "BTBZMqHH6r4Tts7J_aSIgg",
    ) == decode(
        "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmY"
        "WAmS6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexS"
        "gSxsj_Qulcy4a-fN"
    )


def test_a_turn_is_urgent_and_lives_until_its_deadline(wait, phone, ada, bob):
    start([ada, bob], sandbox={"first_seat": 1})
    bob.post(f"/matches/{start([ada, bob])}/resign")
    wait()
    turn, result = (each.headers for each in phone.requests)
    assert (turn["Urgency"], turn["TTL"]) == ("high", str(3 * DAY - 5))
    assert (result["Urgency"], result["TTL"]) == ("normal", str(7 * DAY))
    assert turn["Content-Encoding"] == "aes128gcm"
    assert re.fullmatch(r"[\w-]{32}", turn["Topic"])
    first, second = (each.body for each in phone.requests)
    assert first[:16] != second[:16]
    assert first[21:86] != second[21:86]


def test_each_push_service_gets_a_signature_of_its_own(clock, phone, receiver, ada, nobody):
    public_key = nobody.get("/push")["vapid_public_key"]
    with Receiver() as other:
        tablet = Device(other).subscribe(ada)
        for _ in range(4):
            for device in (phone, tablet):
                ping(ada, device)
                found = claims(device.requests[-1], public_key)
                assert found["aud"] == device.receiver.url
                assert HOUR < found["exp"] - time.time() <= 12 * HOUR
            clock.shift(HOUR)
    assert len({each.headers["Authorization"] for each in phone.requests}) <= 2


@pytest.mark.parametrize(
    ("endpoint", "audience"),
    [
        ("https://Web.Push.Apple.com:443/a?b", "https://web.push.apple.com"),
        ("https://ntfy.sh:8443/up", "https://ntfy.sh:8443"),
        ("https://[2606:4700::1]/up", "https://[2606:4700::1]"),
    ],
)
def test_the_audience_is_the_origin_as_a_browser_writes_it(endpoint, audience):
    assert web._origin(endpoint) == audience


@pytest.mark.parametrize(
    ("public_url", "site", "sender", "contact"),
    [
        ("https://play.club.de", "http://localhost", "a@club.de", "https://play.club.de"),
        ("http://127.0.0.1:8000", "https://den.ts.net", "a@127.0.0.1", "https://den.ts.net"),
        ("https://localhost", "https://localhost", "Club <a@club.de>", "mailto:a@club.de"),
        ("https://play.example.com", "https://nas.local", "a@club.de", "mailto:a@club.de"),
        ("https://10.0.0.2", "https://club.test", "a@club.de", "mailto:a@club.de"),
    ],
)
def test_the_contact_is_the_first_real_address(settings, public_url, site, sender, contact):
    settings.PUBLIC_URL, settings.DEFAULT_FROM_EMAIL = public_url, sender
    assert web.contact(site) == contact


def test_the_key_and_the_contact_can_be_given(settings, phone, ada):
    settings.VAPID_SECRET = int.from_bytes(decode("yfWPiYE-n46HLnH0KqZOF1fJJU3MYrct3AELtAQ-oRw"))
    settings.VAPID_CONTACT = "mailto:a@club.de"
    public_key = ada.get("/push")["vapid_public_key"]
    ping(ada, phone)
    assert public_key.startswith("BP4z9KsN6nGRTbVYI_c7")
    assert claims(phone.requests[0], public_key)["sub"] == "mailto:a@club.de"


def test_processes_that_start_together_generate_one_key(nobody):
    assert len(set(at_once(*[web.public_key] * 4))) == 1


@pytest.mark.parametrize("status", [404, 410])
def test_a_subscription_that_is_gone_ends(wait, phone, receiver, ada, bob, status):
    start([ada, bob], sandbox={"first_seat": 1})
    bob.create(seats=[ME, invite(ada)])
    receiver.answer_with(status)
    wait()
    assert (len(phone.requests), errors(ada), Push.objects.count()) == (1, [], 0)


def test_a_push_that_is_too_large_is_sent_short_and_only_once(
    wait, phone, receiver, admin, ada, bob
):
    match_id = start([ada, bob])
    admin.post(f"/admin/matches/{match_id}/cancel", {"reason": "long " * 50})
    receiver.answer_with(413)
    wait()
    wait(DAY)
    whole, short = (each["body"] for each in phone.take())
    assert (len(whole) > 250, len(short) <= 60) == (True, True)
    assert errors(ada) == ["The receiver answered 413."]


def test_too_many_requests_quiets_the_device_for_as_long_as_asked(wait, phone, receiver, ada, bob):
    start([ada, bob], sandbox={"first_seat": 1})
    bob.create(seats=[ME, invite(ada)])
    receiver.answer_with(429, {"Retry-After": "100"})
    wait()
    receiver.answer_with(201)
    wait(99)
    assert len(phone.take()) == 1
    wait(1)
    assert {each["type"] for each in phone.take()} == {"your_turn", "invited"}
    assert errors(ada) == [None]


def test_a_passing_failure_is_retried_only_while_the_news_is_true(wait, phone, receiver, ada, bob):
    match_id = start([ada, bob], sandbox={"first_seat": 1})
    receiver.answer_with(503)
    wait()
    wait(6)
    ada.move(ada.view(match_id))
    wait(DAY)
    assert (len(phone.requests), Push.objects.count()) == (2, 0)


def test_a_refused_signature_is_not_retried_and_says_what_to_do(wait, phone, receiver, ada):
    receiver.answer_with(403)
    ping(ada, phone)
    wait(DAY)
    assert len(phone.requests) == 1
    assert errors(ada) == [
        "The push service refused our signature with 403. Set TURNKEEPER_VAPID_CONTACT."
    ]
    wait(30 * DAY)
    ping(ada, phone)
    assert errors(ada) == []


def test_the_address_rules_are_checked_again_at_each_push(phone, ada, settings):
    settings.WEBHOOK_ALLOWED_HOSTS = []
    ping(ada, phone)
    assert (phone.requests, errors(ada)) == ([], ["127.0.0.1 is not a public address."])


def test_racing_workers_push_once(clock, wait, phone, ada, bob):
    start([ada, bob], sandbox={"first_seat": 1})
    clock.shift(5)
    at_once(*[lambda: wait(0)] * 4)
    assert len(phone.requests) == 1


def test_a_worker_that_dies_after_sending_sends_a_replacement(wait, phone, ada, bob, monkeypatch):
    def die(*arguments):
        raise SystemExit

    start([ada, bob], sandbox={"first_seat": 1})
    with monkeypatch.context() as patch:
        patch.setattr(dispatching.Dispatcher, "_record", die)
        with pytest.raises(SystemExit):
            wait()
    wait(31)
    first, second = phone.take()
    assert first == second
    assert Subscription.objects.get().pushes.get(type="your_turn").status == "delivered"
