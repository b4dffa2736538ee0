"""Bodies as generated clients write them, and the headers that a page elsewhere may read."""

import pytest

from accounts.models import User
from tests.support.players import options, problem, start

JSON = {"Content-Type": "application/json"}
UNTOUCHED_CLOCK = dict.fromkeys(
    ["preset", "match_seconds", "round_limit", "turn_seconds", "response_seconds", "on_timeout"]
)


def test_null_or_an_empty_list_in_an_optional_field_is_not_given(ada):
    plain = ada.create()

    padded = ada.create(seats=None, visibility=None, clock=None, options=None, sandbox=None)

    for field in ("seats", "visibility", "clock", "options", "sandbox"):
        assert padded[field] == plain[field]


def test_null_is_not_given_in_a_games_options_either(ada):
    plain = ada.create("target_rich")

    assert ada.create("target_rich", options={"starting_hand": None})["options"] == plain["options"]


def test_a_body_of_null_is_no_body(nobody):
    assert nobody.call("POST", "/auth/guest", content="null", headers=JSON).status_code == 201

    reply = nobody.call("POST", "/auth/login", content="null", headers=JSON)
    assert "`username`" in problem(reply, 400, "invalid_request")["detail"]


@pytest.mark.parametrize(
    ("clock", "turn_seconds"),
    [
        ({"turn_seconds": None}, None),
        ({"turn_seconds": None, "preset": None}, None),
        ({"clear": ["turn_seconds"]}, None),
        (UNTOUCHED_CLOCK | {"clear": ["turn_seconds"]}, None),
        (UNTOUCHED_CLOCK | {"clear": []}, 120),
        (UNTOUCHED_CLOCK | {"clear": None, "turn_seconds": 30}, 30),
    ],
)
def test_null_lifts_a_limit_unless_the_body_has_clear(ada, clock, turn_seconds):
    made = ada.create("target_rich", clock=clock)["clock"]

    assert (made["turn_seconds"], made["match_seconds"]) == (turn_seconds, 3600)


def test_an_address_is_removed_only_on_purpose(ada):
    User.objects.update(email="ada@example.org")
    padded = {"username": None, "email": None, "mail_reminders": False, "clear": []}

    assert ada.ok("PATCH", "/me", padded)["email"] == "ada@example.org"
    assert ada.ok("PATCH", "/me", padded | {"clear": ["email"]})["email"] is None


def test_a_webhook_keeps_its_events_unless_they_are_emptied_on_purpose(ada, settings):
    settings.WEBHOOK_ALLOWED_HOSTS = ["127.0.0.1"]
    made = ada.post("/me/webhooks", {"url": "http://127.0.0.1/", "events": ["match.finished"]})
    path = f"/me/webhooks/{made['id']}"

    assert ada.ok("PATCH", path, {"events": [], "clear": []})["events"] == ["match.finished"]
    assert ada.ok("PATCH", path, {"events": []})["events"] == []


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"game": None}, "`$.game`"),
        ({"colour": None}, "`colour`"),
        ({"sandbox": {"clear": []}}, "unknown field `clear`"),
        ({"clock": {"clear": ["preset"]}}, "`$.clock.clear` is a list of any of: match_seconds"),
        ({"clock": {"clear": [{}]}}, "`$.clock.clear`"),
        ({"clock": {"clear": "turn_seconds"}}, "`$.clock.clear`"),
        ({"clock": {"clear": ["turn_seconds"], "turn_seconds": 9}}, "also named in `clear`"),
        ({"clock": {"turn_seconds": 2.5}}, "`$.clock.turn_seconds`"),
    ],
)
def test_what_is_wrong_is_still_refused_by_name(ada, body, cause):
    reply = ada.call("POST", "/matches", {"game": "targi"} | body)

    assert cause in problem(reply, 400, "invalid_request")["detail"]


def test_a_whole_number_with_a_decimal_point_makes_the_same_move(ada, bob):
    match = ada.view(start([ada, bob], sandbox={"first_seat": 1}))
    action = options(match)[0]

    first = ada.send(match, action | {"border": float(action["border"])})
    again = ada.send(match, action)

    assert (first.status_code, again.status_code) == (200, 200)
    assert again.json()["events"] == first.json()["events"]


def test_a_dropped_null_still_ends_a_standing_order(four):
    path = f"/matches/{start(four, 'target_rich')}/standing-order"

    assert four[0].ok("PUT", path, {"order": "always_pass"})["standing_order"] == "always_pass"
    assert four[0].ok("PUT", path, {})["standing_order"] is None


def test_a_page_on_another_origin_can_read_every_header_that_we_send(ada, nobody, settings):
    settings.CORS_ALLOWED_ORIGINS = ["https://app.example"]
    headers = {"Origin": "https://app.example", "Idempotency-Key": "once"}
    replies = [ada.call("POST", "/matches", {"game": "targi"}, headers) for _ in range(2)]
    replies += [nobody.call(method, "/me", headers=headers) for method in ("GET", "PUT")]
    replies += [ada.call("GET", "/games", headers=headers)]
    always_readable = {"cache-control", "content-length", "content-type"}
    for_browsers = ("access-control-", "content-encoding", "cross-origin-", "referrer-", "vary")
    for_browsers += ("x-content-", "x-frame-")

    sent = {
        name for reply in replies for name in reply.headers if not name.startswith(for_browsers)
    }

    exposed = set(replies[0].headers["access-control-expose-headers"].split(", "))
    assert {"idempotent-replayed", "www-authenticate", "etag"} <= sent
    assert (sent - always_readable) | {"date"} <= exposed
