import re
from types import SimpleNamespace

import pytest
from django.contrib import admin as django_admin

from accounts.models import User
from console.api.urls import urlpatterns
from console.models import AuditEntry
from console.pages.base import Section
from console.rights import Right
from games.models import Match, Move
from tests.console.staff import MATCH_ADMIN, Staff
from tests.support.players import PASSWORD, Player, play, problem

REASON = {"reason": "A report of abuse"}


def staff_routes():
    for route in urlpatterns:
        view = route.callback.view_class
        for method in ("get", "post", "put"):
            if str(route.pattern).startswith("admin/") and hasattr(view, method):
                yield method.upper(), "/" + re.sub(r"<\w+>", "1", str(route.pattern)), view.right


@pytest.fixture
def dealt(target_rich, four):
    """A match in which everybody has drawn a card, and nobody has played one."""
    idle = SimpleNamespace(
        choice=lambda actions: next(a for a in actions if a["type"] in ("end_turn", "pass"))
    )
    play(four, target_rich, idle, lambda match: match["state"]["round"] == 2)
    return target_rich


def test_every_staff_route_needs_its_right_and_the_admin_scope(http, ada, nobody, root):
    token = root.post("/me/tokens", {"name": "chat", "scopes": ["read", "play", "account"]})
    narrow = Player(http, token["token"])
    lacking = {
        right: Staff.appoint(http, right.value, set(Right) - {right})
        for right in {right for _, _, right in staff_routes()}
    }
    for method, path, right in staff_routes():
        problem(nobody.call(method, path), 401, "unauthenticated")
        problem(narrow.call(method, path), 403, "insufficient_scope")
        problem(ada.call(method, path), 403, "forbidden")
        problem(lacking[right].call(method, path), 403, "forbidden")
    assert len(lacking) == len(Right) - 1


def test_permissions_count_only_for_staff(admin):
    User.objects.filter(pk=admin.id).update(is_staff=False)
    problem(admin.call("GET", "/admin/overview"), 403, "forbidden")


def test_without_the_right_staff_see_what_a_spectator_sees(admin, dealt, ada):
    base, mine = f"/admin/matches/{dealt}", ada.view(dealt)
    console, page = admin.console(), f"/admin/games/match/{dealt}/change/"
    cards = ada.get("/games/target_rich")["content"]["cards"]
    held = [card for card in cards if card["id"] in mine["state"]["hunters"][0]["hand"]]
    secrets = [Match.objects.get().secret, *(c[key] for c in held for key in ("id", "name"))]
    assert held

    shown = [console.get(page).text, console.get(page, {"version": mine["version"] - 1}).text]
    for route in ("", "/state", "/events", "/board.svg"):
        reply = admin.call("GET", base + route)
        assert reply.status_code == 200
        shown.append(reply.text)
    assert [secret for secret in secrets if secret in "".join(shown)] == []

    for route in ("/state?seat=1", "/events?seat=1", "/board.svg?seat=1", "/hidden-cards"):
        problem(admin.call("GET", base + route), 403, "forbidden")
    for look in ({"seat": 1}, {"hidden": 1}):
        assert console.get(page, look).status_code == 403
    problem(admin.call("GET", f"/matches/{dealt}/board.svg"), 404, "not_found")
    assert admin.audit() == []


def test_each_look_at_hidden_cards_is_logged(http, dealt, ada):
    judge = Staff.appoint(http, "judge", [*MATCH_ADMIN, Right.SEE_HIDDEN_CARDS])
    base, mine = f"/admin/matches/{dealt}", ada.view(dealt)
    assert judge.get(f"{base}/state")["state"]["hunters"][0]["hand"] is None
    problem(judge.call("GET", f"{base}/state?seat=5"), 404, "not_found")
    assert judge.audit() == []

    assert judge.get(f"{base}/state", seat=1)["state"] == mine["state"]
    assert judge.get(f"{base}/events", seat=1)["results"] == ada.events(dealt)
    assert "Hand of ada" in judge.call("GET", f"{base}/board.svg?seat=1").text
    hand = judge.get(f"{base}/hidden-cards")["piles"][0]["cards"]
    assert len(hand) == mine["state"]["hunters"][0]["hand_size"]
    page = judge.console().get(f"/admin/games/match/{dealt}/change/?seat=2&hidden=1")
    assert "Deck of team 1" in page.text

    looks = [entry["summary"] for entry in judge.audit(action="see_hidden_cards")]
    seen = ["all the hidden cards", "seat 2's view", "all the hidden cards", *["seat 1's view"] * 3]
    assert looks == [f"Looked at {what} at move {mine['version']}." for what in seen]
    assert ada.view(dealt) == mine


def test_not_even_a_superuser_can_edit_or_probe_stored_values(root, targi, ada):
    console, before = root.console(), ada.view(targi)
    assert Move not in django_admin.site._registry
    sections = [m for m, page in django_admin.site._registry.items() if isinstance(page, Section)]
    assert {Match, User, AuditEntry} < set(sections)
    for model in sections:
        section = f"/admin/{model._meta.app_label}/{model._meta.model_name}/"
        assert console.get(section).status_code == 200
        assert console.get(section, {"id__startswith": "a"}).status_code == 400
        for route in ("add/", f"{targi}/delete/", f"{ada.id}/password/"):
            assert console.post(section + route, {"post": "yes"}).status_code == 404
    for probe in ("secret__startswith", "state__contains", "settings__contains", "host__password"):
        assert console.get("/admin/games/match/", {probe: "a"}).status_code == 400
    console.post(f"/admin/games/match/{targi}/change/", {"status": "finished", "state": "{}"})
    console.post("/admin/games/match/", {"action": "delete_selected", "_selected_action": targi})
    assert ada.view(targi) == before
    for section in ("auth/group", "oauth2_provider/accesstoken"):
        assert console.get(f"/admin/{section}/").status_code == 404


def test_a_suspension_locks_a_user_out_until_it_ends(root, ada, nobody):
    for _ in range(2):
        assert root.post(f"/admin/users/{ada.id}/suspend", REASON)["status"] == "suspended"
    problem(ada.call("GET", "/me"), 401, "unauthenticated")
    login = {"username": "ada", "password": PASSWORD}
    problem(nobody.call("POST", "/auth/login", login), 401, "invalid_credentials")
    root.post(f"/admin/users/{ada.id}/reinstate", REASON)
    assert ada.get("/me")["username"] == "ada"

    root.post(f"/admin/users/{ada.id}/revoke-tokens", REASON)
    problem(ada.call("GET", "/me"), 401, "unauthenticated")
    assert nobody.post("/auth/login", login)["token"]
    actions = [entry["action"] for entry in root.audit(user_id=ada.id)]
    assert actions == ["revoke_tokens", "reinstate", "suspend"]


def test_only_a_superuser_acts_on_staff_or_gives_rights(http, root, admin, ada):
    moderator = Staff.appoint(http, "moderator", list(Right))
    for target in (root, admin, moderator):
        for action in ("suspend", "reinstate", "revoke-tokens"):
            reply = moderator.call("POST", f"/admin/users/{target.id}/{action}", REASON)
            problem(reply, 403, "forbidden")
    body = REASON | {"rights": ["view_matches"]}
    problem(moderator.call("PUT", f"/admin/users/{ada.id}/rights", body), 403, "forbidden")
    page = moderator.console().post(f"/admin/accounts/user/{ada.id}/set_rights/", body)
    assert "Only a superuser" in page.text
    problem(root.call("POST", f"/admin/users/{root.id}/suspend", REASON), 422, "invalid_order")
    assert not AuditEntry.objects.exists()

    assert root.ok("PUT", f"/admin/users/{ada.id}/rights", body)["rights"] == ["view_matches"]
    assert ada.get("/admin/overview")["active_matches"] == 0
    assert not root.ok("PUT", f"/admin/users/{ada.id}/rights", body | {"rights": []})["is_staff"]
    problem(ada.call("GET", "/admin/overview"), 403, "forbidden")


def test_a_deleted_account_cannot_be_brought_back(root, ada):
    root.post(f"/admin/users/{ada.id}/suspend", REASON)
    root.post(f"/admin/users/{ada.id}/reinstate", REASON)
    ada.ok("DELETE", "/me")
    problem(root.call("POST", f"/admin/users/{ada.id}/reinstate", REASON), 422, "invalid_order")
    assert root.get(f"/admin/users/{ada.id}")["status"] == "deleted"

    User.objects.filter(pk=ada.id).delete()
    assert "Suspended the account." in root.console().get("/admin/console/auditentry/").text
