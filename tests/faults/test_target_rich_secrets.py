"""Hands and sealed answers: who learns what, and answers that arrive together."""

from types import SimpleNamespace

import pytest

from bots import turns
from tests.support import sparring
from tests.support.players import ME, Player, at_once, bot, problem
from tests.support.sparring import (
    END_TURN,
    PASS,
    hp,
    in_tiebreak,
    in_window,
    parry,
    spar,
    strike,
    throw,
    waited_on,
)
from tests.support.twins import all_readable

pytestmark = pytest.mark.usefixtures("sparring_pack")

TWINS = [(("parry", "jab"), "one"), (("jab", "jab"), "two")]


@pytest.fixture
def outsiders(http, four):
    """The attacking team and a spectator."""
    return four[0], four[2], Player.register(http)


def assert_alike(viewers, one, two):
    for viewer in viewers:
        assert all_readable(viewer, one["id"]) == all_readable(viewer, two["id"])


def test_twins_that_differ_in_hands_and_decks_are_alike_to_all_but_that_team(four, outsiders):
    one, two = (spar(four, *twin, visibility="public") for twin in TWINS)

    assert_alike(outsiders, one, two)
    assert four[3].view(one["id"])["state"]["hunters"][1]["hand"] == ["left.parry"]


def test_the_pause_is_the_same_whether_or_not_the_defender_holds_a_sigma(four, outsiders):
    one, two = (four[0].move(spar(four, *twin, visibility="public"), strike(2)) for twin in TWINS)

    assert waited_on(one) == [2, 4]
    assert_alike(outsiders, one, two)
    for match, answer in ((one, parry(2)), (two, PASS)):
        four[1].move(four[1].view(match["id"]), answer)
    assert_alike(outsiders, one, two)


def test_bots_answer_a_window_at_one_pace_whatever_they_hold(ada, settings, monkeypatch):
    settings.BOT_SEALED_SECONDS = 0.25
    time = SimpleNamespace(now=0.0, monotonic=lambda: time.now)
    time.sleep = lambda seconds: setattr(time, "now", time.now + seconds)

    def ponder(decision):
        time.sleep(0.02 * len(decision.legal))
        return decision.engine.default_action(
            decision.engine.sample(decision.view, decision.seat, decision.rng), decision.seat
        )

    monkeypatch.setattr(turns, "time", time)
    monkeypatch.setattr(turns, "players", lambda game: {"medium": ponder})
    seats = [
        seat | {"hunter": name}
        for seat, name in zip([ME, *[bot()] * 3], sparring.HUNTERS, strict=True)
    ]
    for twin in TWINS:
        match_id = ada.create("target_rich", seats=seats, **sparring.settings(*twin))["id"]
        ada.move(ada.post(f"/matches/{match_id}/ready"), strike(2))
        time.now = 0.0

        turns.play(match_id)

        assert waited_on(ada.view(match_id)) == [1]
        assert time.now == pytest.approx(0.25)


def test_only_the_team_learns_of_a_card_that_is_drawn_and_tried_at_the_wrong_time(four, outsiders):
    twins = []
    for card in ("left.parry", "left.rest"):
        draws = {"team_1": ["left.jab"], "team_2": [card]}
        match = spar(four, visibility="public", sandbox={"first_seat": 2, "draws": draws})
        mine = four[1].view(match["id"])
        after = four[1].move(mine, END_TURN)
        problem(four[1].send(mine, {"type": "play", "card": card}), 409, "stale_prompt")
        for player in (four[2], four[3], four[0]):
            player.move(player.view(match["id"]), END_TURN)
        twins.append((after, card))

    for match, card in twins:
        before = four[0].events(match["id"])
        problem(
            four[1].send(four[1].view(match["id"]), {"type": "play", "card": card}),
            422,
            "illegal_action",
        )
        assert four[0].events(match["id"]) == before
        assert card in str(four[3].events(match["id"]))
        assert card not in str(all_readable(outsiders[2], match["id"]))


def test_a_throw_is_sealed_until_both_are_in(four, outsiders):
    one, two = (in_tiebreak(four, visibility="public")[1] for _ in range(2))

    four[1].move(one, throw("rock"))
    four[1].move(two, throw("paper"))

    assert_alike(outsiders, one, two)


def test_two_throws_at_once_both_count(four):
    first, second = in_tiebreak(four)

    at_once(
        lambda: four[0].move(first, throw("rock")), lambda: four[1].move(second, throw("paper"))
    )

    assert four[2].view(first["id"])["state"]["tiebreak"]["wins"] == [0, 1]


def test_two_sigma_answers_at_once_both_count_and_turn_order_picks_one(four):
    second, fourth = in_window(four)

    at_once(lambda: four[3].move(fourth, parry(4)), lambda: four[1].move(second, parry(2)))

    match = four[1].view(second["id"])
    assert (hp(match), waited_on(match)) == ([10] * 4, [1])
    assert [match["state"]["hunters"][seat - 1]["hand"] for seat in (2, 4)] == [[], ["right.parry"]]
