"""Elimination with its compensations, mercy, and the ladder."""

import pytest

from games.engines.target_rich.actions import END_TURN, SHAPES, Throw
from games.engines.target_rich.engine import TargetRichEngine
from tests.games.engines.target_rich.scenes import BLOCK, FLAG, JAB, NOVA, Scene, alpha, refused

BOMB = alpha("Bomb", "effects: {do: damage, amount: 5, to: any}")
MINE = alpha(
    "Mine",
    """space: {}, ongoing: {anchor: space, until: destroyed, enduring: yes, triggers: {
    when: {event: landed, subject: enemy}, effects: {do: payment, amount: 1}}}""",
)


def timed_out(scene):
    scene.engine.time_up(scene.state, scene.log)
    return scene


def bout(scene, first, second):
    return scene.do(Throw(second), seat=2).do(Throw(first), seat=1)


def test_at_no_hp_a_hunter_leaves_the_stage_with_their_payments_and_turns():
    scene = Scene(hp={2: 1}).strike(2)
    assert (scene.at, scene.hp[1], scene.payments[1]) == ("C3 - A9 I9", 0, 0)
    assert (scene.end().asked, scene.engine.seats_in_play(scene.state)) == (
        [(3, "turn")],
        [1, 3, 4],
    )


def test_the_survivor_holds_six_and_gets_the_hand_as_payments():
    scene = Scene(JAB, NOVA, hands={2: "jab nova"}, hp={2: 1}, payments={4: 2}).strike(2)
    assert (scene.hunter(4).payment_cap, scene.payments[3]) == (6, 5)
    assert (scene.hand(2), scene.pile(2)) == ("", "jab nova")


def test_the_survivor_recycles_the_partners_cards_until_drawing_their_own():
    deck = ["tester.filler", "mate.nova", "mate.jab", "tester.jab", "mate.filler"]
    scene = Scene(JAB, NOVA, at="C3 D3 E3 I9", hp={3: 1}, deck=deck, payments={1: 0})
    scene.end().strike(3).end(3)
    assert (scene.hand(1), scene.pile(3), scene.payments[0]) == ("filler jab", "nova jab", 4)
    assert scene.view().deck_sizes[0] == 1


def test_their_cards_leave_the_stage_ultras_too():
    monument = FLAG.replace("cost", "ultra: yes, cost")
    scene = Scene(monument, hands={1: "flag"}, hp={1: 1}).play("flag", space="C4").end().strike(1)
    assert (scene.in_play, scene.pile(1)) == ("", "flag")


def test_an_enduring_card_stays_and_serves_the_survivor():
    scene = Scene(MINE, hands={1: "mine"}, hp={1: 1}).play("mine", space="C4").end().strike(1)
    assert [(card.owner, card.controller) for card in scene.view().in_play] == [(1, 3)]
    assert scene.end(2).move("I8").payments[2] == 5


def test_a_card_on_an_eliminated_hunter_is_discarded():
    curse = alpha("Curse", "target: enemy, ongoing: {anchor: target, until: destroyed}")
    scene = Scene(curse, hands={1: "curse"}, hp={2: 1}).play("curse", target=2).strike(2)
    assert (scene.in_play, scene.pile(1)) == ("", "curse")


def test_an_elimination_can_be_answered_but_not_by_the_eliminated():
    talent = """triggers: {when: {event: eliminated, subject: friendly},
        effects: {do: damage, amount: 3, to: actor}}"""
    assert Scene(talent=talent, hp={2: 1}).strike(2).hp[0] == 10
    assert Scene(talent=talent, at="C3 I9 A9 D3", hp={4: 1}).strike(4).hp[0] == 7


def test_death_is_checked_after_each_single_effect():
    gamble = alpha("Gamble", "effects: [{do: damage, amount: 3, to: you}, {do: heal, amount: 5}]")
    scene = Scene(gamble, hands={1: "gamble"}, hp={1: 3}, deck=["mate.filler"]).play("gamble")
    assert (scene.hp[0], scene.pile(1), scene.hand(3)) == (0, "gamble", "")
    assert scene.asked == [(2, "turn")]


def test_a_team_wins_by_eliminating_both_enemies():
    scene = Scene(JAB, hands={1: "jab"}, hp={2: 2, 4: 1}).play("jab", target=4)
    assert scene.outcome is None
    assert scene.strike(2).outcome == ((1, 3), "elimination", (10, 0, 10, 0))
    with refused("game_over"):
        scene.end()


def test_a_lone_healer_loses_by_mercy_whatever_its_modifiers():
    scene = Scene(hunters="tester tester mate nurse", rules="modifiers: {stat: strike}", hp={2: 1})
    assert scene.strike(2).outcome[:2] == ((1, 3), "mercy")


def test_two_healers_are_a_legal_team_until_one_falls():
    scene = Scene(hunters="tester nurse mate halcyon", hp={2: 3}).strike(2)
    assert scene.outcome is None
    assert scene.end(4).strike(2).outcome[:2] == ((1, 3), "mercy")


def test_if_both_teams_are_out_at_once_the_ladder_decides():
    scene = Scene(
        BOMB, hunters="tester tester mate nurse", hands={1: "bomb"}, hp={1: 5, 2: 5, 3: 5}
    )
    assert scene.play("bomb").outcome[:2] == ((2, 4), "double_knockout")
    first_rules = TargetRichEngine(scene.engine.library, rules_version=1)
    assert first_rules.outcome(scene.state)[:2] == ((2, 4), "time_limit")


def test_the_eliminated_still_throw():
    scene = Scene(BOMB, hands={1: "bomb"}, hp={1: 5, 2: 5, 3: 5, 4: 5}).play("bomb")
    assert scene.asked == [(1, "throw"), (2, "throw")]
    scene.engine.time_up(scene.state)
    for _ in range(3):
        bout(scene, "paper", "rock").restart()
    assert scene.outcome[:2] == ((1, 3), "double_knockout")


def test_when_time_is_up_more_hp_wins():
    scene = timed_out(Scene(hp={1: 4, 2: 7, 4: 8}, payments={2: 0}))
    assert (scene.outcome[:2], scene.view().verdict.decided_by) == (((2, 4), "time_limit"), "hp")


def test_then_more_payments():
    scene = timed_out(Scene(hp={1: 4, 2: 7, 4: 7}, payments={4: 2}))
    assert (scene.outcome.winners, scene.view().verdict.decided_by) == ((1, 3), "payments")


@pytest.mark.parametrize("shapes", [("rock", "scissors"), ("scissors", "paper"), ("paper", "rock")])
def test_then_the_first_to_three_throws(shapes):
    scene = timed_out(Scene())
    for first, second in (shapes, shapes[::-1], ("rock", "rock"), shapes, shapes[::-1]):
        bout(scene, first, second).restart()
    assert (scene.view().tiebreak.wins, scene.outcome) == ((2, 2), None)
    assert bout(scene, *shapes).outcome[:2] == ((1, 3), "time_limit")


def test_a_throw_is_sealed():
    one, other = (timed_out(Scene()).do(Throw(shape), seat=1) for shape in ("rock", "paper"))
    assert all(one.view(viewer) == other.view(viewer) for viewer in (None, 2, 3, 4))
    assert (one.log, one.view(1).tiebreak.my_throw) == (other.log, "rock")
    with refused("must_throw"):
        one.do(END_TURN, seat=2)


def test_a_missed_throw_is_drawn_from_the_secret():
    scene, shapes = timed_out(Scene()), set()
    for number in range(20):
        scene.state.secret = bytes([number] * 32)
        before = scene.state.clone()
        shapes.add(scene.engine.default_action(scene.state, 1).shape)
        assert scene.state == before
    assert shapes == set(SHAPES)


def test_when_time_is_up_what_is_paid_for_resolves_and_windows_pass():
    scene = Scene(JAB, BLOCK, hands={1: "jab", 2: "block", 4: "block"}).play("jab", target=2)
    timed_out(scene.play("block", seat=2))
    assert (scene.hp[1], scene.hand(2), scene.outcome.winners) == (9, "block", (1, 3))


def test_a_round_limit_ends_the_match_before_the_next_payment():
    scene = Scene(payments={1: 2})
    scene.engine.limit_rounds(scene.state, 1)
    assert scene.end(3).outcome is None
    assert (scene.end().outcome[:2], scene.view().round) == (((2, 4), "time_limit"), 1)
