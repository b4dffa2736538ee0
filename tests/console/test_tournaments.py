from console.rights import Right
from games.models import Match
from tests.community.tournaments.cups import Cup
from tests.console.staff import Staff
from tests.support.players import problem

LIST = "/admin/community/tournament/"


def test_staff_find_a_private_tournament_and_cancel_it_with_a_reason(admin, ada, bob):
    cup, console = Cup(ada, [ada, bob], name="<b>Rude</b> cup"), admin.console()
    assert LIST in console.get("/admin/").text
    for search in ("rude", "ADA", cup.id):
        assert "&lt;b&gt;Rude" in console.get(LIST, {"q": search}).text
    assert cup.id not in console.get(LIST, {"q": "bob"}).text
    page = console.get(f"{LIST}{cup.id}/change/").text
    assert "bob" in page
    assert Match.objects.get().id in page

    for _ in range(2):
        assert console.post(f"{LIST}{cup.id}/cancel/", {"reason": "Its name."}).status_code == 302
    assert bob.get(cup.path)["notice"] == "An admin cancelled it: Its name."
    assert Match.objects.get().status == "cancelled"
    assert [entry["action"] for entry in admin.audit()] == ["cancel_tournament"]


def test_watching_gives_no_right_to_cancel(http, ada):
    cup, watcher = Cup(ada), Staff.appoint(http, "watcher", [Right.VIEW_MATCHES])
    assert [each["id"] for each in watcher.get("/admin/tournaments")["results"]] == [cup.id]
    order = {"reason": "No reason."}
    problem(watcher.call("POST", f"/admin{cup.path}/cancel", order), 403, "forbidden")
    assert watcher.console().post(f"{LIST}{cup.id}/cancel/", order).status_code == 403
    assert cup.read()["status"] == "open"
