import pytest

from accounts.models import User
from community.models.players import Profile
from community.players.spelling import search_name
from tests.community.ratings.results import beat, bot_account, guest
from tests.support.players import ME, PASSWORD, Player, invite, problem, start


def found(player, **query):
    return [each["username"] for each in player.get("/users", **query)["results"]]


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("José", " JOSE "),
        ("Jose", "jose\N{COMBINING ACUTE ACCENT}"),
        ("Łukasz_Søren", "lukasz_soren"),
        ("Straße", "STRASSE"),
        ("İpek", "ipek"),
        ("Οδυσσέας", "ΟΔΥΣΣΕΑΣ"),
        ("ada", "\N{ZERO WIDTH NO-BREAK SPACE}\N{FULLWIDTH LATIN SMALL LETTER A}da"),
    ],
)
def test_case_and_accents_do_not_matter(name, typed):
    assert search_name(name) == search_name(typed)


def test_a_search_pages_through_beginnings_and_then_the_rest(http, nobody):
    for name in ("Adèle", "Leo", "léa", "Cleo", "bob"):
        Player.register(http, name)

    names, page = [], {"next": "/users?search=LE&limit=1"}
    while page["next"]:
        page = nobody.get(page["next"])
        names += [each["username"] for each in page["results"]]

    assert names == ["léa", "Leo", "Adèle", "Cleo"]
    assert found(nobody, search="%") == found(nobody, search="_") == []
    problem(nobody.call("GET", "/users", params={"search": "x" * 101}), 400, "invalid_request")


def test_a_page_may_end_on_a_long_name_in_any_script(http, nobody):
    names = ["한글" * 14 + last for last in "가나"]
    for name in names:
        Player.register(http, name)

    first = nobody.get("/users?limit=1")
    second = nobody.get(first["next"])

    assert [page["results"][0]["username"] for page in (first, second)] == names


def test_search_follows_an_account_from_guest_to_deletion(http, nobody):
    visitor = guest(http)
    assert found(nobody) == []
    assert nobody.get(f"/users/{visitor.id}")["guest"]
    problem(visitor.call("PUT", "/me/listing", {"listed": True}), 409, "guest_account")

    visitor.post("/me/upgrade", {"username": "Zoë", "password": PASSWORD})
    assert found(nobody, search="zoe") == ["Zoë"]
    visitor.ok("PATCH", "/me", {"username": "Chloé"})
    assert (found(nobody, search="zoe"), found(nobody, search="chloe")) == ([], ["Chloé"])

    visitor.ok("DELETE", "/me")
    assert not Profile.objects.exists()
    problem(nobody.call("GET", f"/users/{visitor.id}"), 404, "not_found")


def test_the_unlisted_and_the_suspended_are_in_no_search_or_leaderboard(ada, bob, cy):
    beat(ada, bob)
    beat(cy, bob)

    ada.ok("PUT", "/me/listing", {"listed": False})
    ada.ok("PATCH", "/me", {"username": "Ada"})
    User.objects.filter(pk=cy.id).update(is_active=False)

    assert ada.get("/me/listing") == {"listed": False}
    assert found(bob) == ["bob"]
    assert [row["user"]["id"] for row in bob.get("/leaderboards/targi")["results"]] == [bob.id]
    assert bob.get(f"/users/{ada.id}")["ratings"]


def test_bot_accounts_are_listed_and_marked(http, ada):
    robot = bot_account(http)

    assert (found(ada, bots=True), found(ada, bots=False)) == (["robot"], ["ada"])
    assert ada.get(f"/users/{robot.id}")["is_bot"]


def test_a_profile_counts_results_timeouts_and_the_head_to_head(clock, ada, bob, cy):
    beat(ada, bob)
    beat(ada, bob, rated=False)
    beat(cy, ada)
    beat(ada, bob, rated=False, sandbox={"seed": "chosen"})
    start([ada, bob])
    timed = start([ada, bob], clock={"turn_seconds": 60})
    if bob.view(timed)["prompt"]:
        bob.move(bob.view(timed))
    clock.shift(61)
    bob.call("POST", f"/matches/{timed}/resign")

    profile = bob.get(f"/users/{ada.id}")

    assert profile["records"] == [{"game": "targi", "wins": 2, "draws": 0, "losses": 2}]
    assert profile["timeouts"] == {"matches": 4, "timed_out": 1}
    assert profile["head_to_head"] == {"wins": 2, "draws": 0, "losses": 1}
    assert ada.get(f"/users/{ada.id}")["head_to_head"] is None


def test_partners_are_no_part_of_a_head_to_head(four):
    match_id = start(four, "target_rich")
    teams = [seat["team"] for seat in four[0].view(match_id)["seats"]]
    for player, team in zip(four, teams, strict=True):
        if team != teams[0]:
            player.post(f"/matches/{match_id}/resign")

    wins = [other.get(f"/users/{four[0].id}")["head_to_head"]["wins"] for other in four[1:]]

    assert wins == [int(team != teams[0]) for team in teams[1:]]


def test_a_profile_lists_only_the_matches_that_the_viewer_may_open(ada, bob, cy, nobody):
    shared, public = start([ada, bob]), start([ada, cy], visibility="public")
    start([ada, cy])
    cy.create(seats=[ME, invite(ada)], visibility="public")

    def listed(viewer, **query):
        page = viewer.get(f"/users/{ada.id}/matches", **query)
        assert page["total"] == len(page["results"])
        return [match["id"] for match in page["results"]]

    assert (listed(bob), listed(nobody)) == ([public, shared], [public])
    assert listed(bob, status="finished") == listed(bob, game="target_rich") == []
