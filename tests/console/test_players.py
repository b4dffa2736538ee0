"""Ratings, seeks and bot accounts, as staff see them."""

from tests.community.ratings.results import beat, bot_account, rating
from tests.support.oauth import App


def test_a_match_and_an_account_show_their_ratings_until_a_rollback(root, ada, bob):
    match_id, console = beat(ada, bob), root.console()
    match, account = f"/admin/games/match/{match_id}/", f"/admin/accounts/user/{ada.id}/"
    won, lost = rating(ada)["rating"], rating(bob)["rating"]
    assert f"ada from 1500 to {won}, bob from 1500 to {lost}" in console.get(f"{match}change/").text
    assert f"Targi: {won}, provisional, after 1 match" in console.get(f"{account}change/").text

    root.do(match_id, "roll-back", to_version=ada.view(match_id)["version"] - 1)
    ada.ok("PUT", "/me/listing", {"listed": False})

    assert "from 1500" not in console.get(f"{match}change/").text
    page = console.get(f"{account}change/").text
    assert "Targi: " not in page
    assert "leaderboards</dt><dd>No" in page


def test_the_seeks_that_stand_are_listed_and_found_by_either_player(admin, ada, bob, cy):
    ada.post("/seeks", {"game": "target_rich", "partner": "bob", "fill_after_seconds": 30})
    seek = cy.post("/seeks", {"game": "targi", "rated": True})

    def found(search):
        return admin.console().get("/admin/community/seek/", {"q": search}).text

    assert "ada &amp; bob, who has yet to agree" in found(" BOB ")
    assert "Casual, bots fill after 30 seconds" in found("ada")
    assert "Rated" not in found("ada")
    assert "Rated" in found(seek["id"])
    cy.ok("DELETE", f"/seeks/{seek['id']}")
    assert "Rated" not in found("")


def test_a_bot_account_is_marked_in_every_list_that_names_it(http, root, ada):
    robot, console = bot_account(http), root.console()
    report = ada.post("/reports", {"user_id": robot.id, "reason": "It stalls."})
    App(robot)
    robot.post("/seeks", {"game": "targi"})
    root.post(f"/admin/users/{robot.id}/grant-vacation", {"days": 1, "reason": "Repairs"})

    for page in (
        "community/report/",
        f"community/report/{report['id']}/change/",
        "community/seek/",
        "console/auditentry/",
        "oauth2_provider/application/",
        f"accounts/user/{robot.id}/change/",
    ):
        assert "BOT robot" in console.get(f"/admin/{page}").text, page
