"""Games that come in packages of their own, and games that have gone."""

import random

import pytest

from tests.support import middleman
from tests.support.players import ME, bot
from tests.support.servers import Site, stop

pytestmark = pytest.mark.browser


def without_module(game):
    return game | {"page_module": None} if game["id"] == "middleman" else game


def test_a_game_with_no_page_module_is_set_up_read_and_played(phone, me):
    phone.rewrite(
        "**/v1/games", lambda page: page | {"results": list(map(without_module, page["results"]))}
    )
    phone.rewrite("**/games/middleman?*", without_module)
    phone.page.goto("/")
    phone.sees(".games", "A game for 3 players")
    phone.link("New match of Middleman").tap()
    phone.page.get_by_label("Opponent 2").select_option(label="Hard bot")
    phone.button("Create the match").tap()
    phone.my_move()

    match = me.view(phone.match_id)
    names = phone.page.locator(".players strong")
    phone.expect(names).to_have_text(["You", "Easy bot 2", "Hard bot 3"])
    hand = phone.page.locator(".facts > div", has_text="Hand").locator("dd")
    phone.expect(hand).to_have_text(", ".join(map(str, match["state"]["hand"])))

    phone.play_to_the_end(random.Random(1))
    scores = me.view(match["id"])["result"]["scores"]
    phone.expect(phone.page.locator(".scores td")).to_have_text([str(each) for each in scores])


def test_a_game_is_drawn_by_its_own_module_and_played_against_bots(phone):
    phone.page.goto("/")
    phone.sees(".games", "Three traders bid")
    phone.button("Play a bot at Middleman").tap()
    phone.sees(".match-main", "A lot worth")
    phone.my_move()
    assert phone.button("Hint", exact=True).count() == 0
    phone.play_to_the_end(random.Random(1))
    phone.sees(".result", "All lots are sold")

    # It has no coach, but its replay shows every hand and can be played on from.
    assert phone.link("Review").count() == 0
    phone.button("Replay").tap()
    phone.expect(
        phone.page.locator(".panel", has_text=" saw").locator("dt", has_text="Hand")
    ).to_have_count(3)
    phone.button("Try from here").tap()
    phone.my_move()
    phone.link("Back to the replay").tap()
    phone.sees("#question", "Replay: step 1 ")


def test_a_module_that_fails_leaves_its_game_playable(phone):
    phone.page.route(
        "**/middleman/page.js",
        lambda route: route.fulfill(body="throw new Error()", content_type="text/javascript"),
    )
    phone.page.goto("/")
    phone.button("Play a bot at Middleman").tap()
    phone.sees(".state", "Hand")


def test_a_match_of_an_uninstalled_game_breaks_nothing(phones, tmp_path):
    with Site(tmp_path / "site", **middleman.environment(tmp_path / "plugins")) as site:
        before = site.serve("web")
        player = before.register()
        player.create("middleman", seats=[ME, bot(), bot()])
        player.create(seats=[ME, bot()])
        stop(before.process)
        del site.env["PYTHONPATH"]
        after = site.serve("web")
        player.http = after.http

        phone = phones(player, server=after)
        phone.expect_refusals(409)
        phone.page.goto("/")
        phone.expect(phone.page.locator(".matches a")).to_have_count(2)
        phone.link("Middleman · This game is no longer installed").tap()
        phone.sees("main [role=alert]", "installed")
        phone.page.close()
