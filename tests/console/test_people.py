"""Finding people and their matches as staff would type it."""

from importlib import import_module

from django.apps import apps

from console.models import AuditEntry
from tests.support.middleman import uninstall
from tests.support.players import PASSWORD, Player, start

MATCHES = "/admin/games/match/"


def test_a_hand_over_is_found_by_the_name_of_the_replaced_player(admin, targi, ada, cy):
    def found():
        page = admin.console().get("/admin/console/auditentry/", {"q": "Ada"}).text
        return "in place of" in page, [e["replaced_user_id"] for e in admin.audit(user_id=ada.id)]

    admin.do(targi, "hand-over", seat=1, username="cy")
    assert found() == (True, [ada.id])

    as_in_1_0 = f"Handed seat 1 to another player. It was held by the user {ada.id}."
    AuditEntry.objects.update(replaced=None, summary=as_in_1_0)
    assert found() == (False, [])
    import_module("console.migrations.0003_fill_replaced").fill_replaced(apps, None)
    assert found() == (True, [ada.id])


def test_a_match_is_found_by_its_code_as_typed(admin, ada):
    match = ada.create()
    code = match["join_code"].lower()

    for typed in (f"{code[:4]} {code[4:]}", f"https://play.example/#/join/{code}"):
        assert match["id"] in admin.console().get(MATCHES, {"q": typed}).text


def test_a_bot_account_is_marked(root, ada, nobody):
    account = {"username": "robo", "password": PASSWORD, "bot": True}
    match_id = start([ada, Player(ada.http, **nobody.post("/auth/register", account))])
    console = root.console()

    assert "ada v BOT robo" in console.get(MATCHES).text
    assert ">BOT robo<" in console.get(f"{MATCHES}{match_id}/change/").text
    bots = console.get("/admin/accounts/user/", {"kind": "bot"}).context["cl"].result_list
    assert [user.username for user in bots] == ["robo"]
    assert root.get("/admin/users", search="robo")["results"][0]["is_bot"]


def test_no_form_fails_for_a_match_whose_game_is_uninstalled(middleman, admin, ada, bob, cy):
    base = f"{MATCHES}{start([ada, bob, cy], middleman)}"
    uninstall()
    console = admin.console()

    for page in ("change", "pause", "extend", "hand_over", "declare_result", "roll_back", "cancel"):
        assert console.get(f"{base}/{page}/").status_code == 200, page
    form = {
        "reason": "It is gone",
        "seen_version": console.get(f"{base}/change/").context["version"],
    }
    assert "not installed" in console.post(f"{base}/declare_result/", form | {"winners": "2"}).text
    assert "is cancelled" in console.post(f"{base}/cancel/", form, follow=True).text
