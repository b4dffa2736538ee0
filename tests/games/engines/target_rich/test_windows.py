"""Sigmas: who is asked, sealed answers, chains, and what none of it gives away."""

from random import Random

import pytest

from games.contract.harness import heard_by, shown_to
from games.engines.target_rich.actions import END_TURN, PASS, Move, Play, Strike
from games.engines.target_rich.events import Foiled, WindowClosed
from tests.games.engines.target_rich.scenes import BLOCK, HOOK, JAB, NOVA, VETO, Scene, refused


def told(scene, viewer):
    return shown_to(scene.engine, scene.state, viewer), heard_by(viewer, scene.log)


def test_a_sigma_interrupts_costs_its_payment_and_uses_no_phase():
    scene = Scene(BLOCK, hands={2: "block"})
    turn = scene.engine.asks(scene.state)
    assert scene.strike(2).asked == [(2, "response")]
    scene.play("block", seat=2)
    assert (scene.hp[1], scene.payments[1], scene.pile(2)) == (9, 2, "block")
    assert (scene.engine.asks(scene.state), scene.view().phase) == (turn, "omega")


def test_a_window_says_what_it_answers():
    window = Scene(BLOCK, hands={2: "block"}).strike(2).view().window
    assert window.answers.text == (
        "Tester (seat 2) is about to take 2 damage from Tester (seat 1)'s strike."
    )
    assert (window.answers.event, window.answers.amount, window.waiting) == ("damage", 2, (2,))


def test_a_sigma_is_played_only_when_it_says():
    scene = Scene(BLOCK, VETO, JAB, hands={1: "block", 2: "veto jab"})
    with refused("wrong_moment"):
        scene.play("block")
    scene.strike(2)
    with refused("wrong_moment"):
        scene.play("veto", seat=2)
    with refused("window_open"):
        scene.play("jab", seat=2, target=1)
    with refused("window_open"):
        scene.do(END_TURN, seat=2)
    with refused("not_your_turn"):
        scene.end()


@pytest.mark.parametrize(
    ("position", "asked"),
    [
        ({"hands": {2: "filler"}}, True),
        ({"hands": {2: "filler"}, "discards": {2: "block"}}, True),
        ({"hands": {2: "filler"}, "discards": {2: "block block"}}, False),
        ({"hands": {2: "block"}, "payments": {2: 0}}, False),
        ({"hands": {2: "block"}, "talent": "modifiers: {stat: no_actions}"}, False),
        ({"hands": {3: "block"}}, False),
        ({}, False),
    ],
)
def test_whoever_might_hold_a_fitting_sigma_is_asked(position, asked):
    assert Scene(BLOCK, **position).strike(2).asked == [(2, "response") if asked else (1, "turn")]


def test_the_pause_is_the_same_whether_or_not_the_defender_holds_a_sigma():
    twins = [Scene(BLOCK, hands={2: card}) for card in ("block", "filler")]
    for step in (lambda s: s, lambda s: s.strike(2), lambda s: s.passes(2)):
        one, other = map(step, twins)
        assert all(told(one, viewer) == told(other, viewer) for viewer in (None, 1, 3))


def test_an_answer_is_sealed_from_everybody_else():
    twins = [Scene(BLOCK, hands={2: "block", 4: "block"}).strike(2) for _ in range(2)]
    one, other = twins[0].play("block", seat=2), twins[1].passes(2)
    assert all(told(one, viewer) == told(other, viewer) for viewer in (None, 1, 3, 4))
    assert [scene.view(2).window.my_answer for scene in twins] == [Play("tester.block"), PASS]
    with refused("not_your_turn"):
        one.passes(2)


def test_a_void_answer_is_unpaid_and_known_to_its_seat_alone():
    twins = [Scene(BLOCK, hands={2: "block", 4: "block"}).strike(2) for _ in range(2)]
    one = twins[0].play("block", seat=4).play("block", seat=2)
    other = twins[1].passes(4).play("block", seat=2)
    assert all(told(one, viewer) == told(other, viewer) for viewer in (None, 1, 2, 3))
    assert [e.void for e in heard_by(4, one.log) if isinstance(e, WindowClosed)] == [True]
    assert (one.hand(4), one.payments) == ("block", [3, 2, 3, 3])


@pytest.mark.parametrize("arrivals", [(1, 3), (3, 1)])
def test_the_first_sigma_after_the_acting_seat_is_played_whoever_was_quicker(arrivals):
    scene = Scene(BLOCK, hands={1: "block", 3: "block"}).end().strike(1)
    for seat in arrivals:
        scene.play("block", seat=seat)
    assert (scene.hand(1), scene.hand(3)) == ("block", "")


def test_the_window_opens_again_while_the_event_stands():
    scene = Scene(BLOCK, hands={2: "block block", 4: "filler"}).strike(2)
    first = scene.engine.asks(scene.state)[0].turn
    assert scene.passes(4).play("block", seat=2).asked == [(2, "response"), (4, "response")]
    assert scene.engine.asks(scene.state)[0].turn != first
    assert (scene.passes(4).play("block", seat=2).asked, scene.hp[1]) == ([(1, "turn")], 10)


def test_a_cancelled_card_stays_paid_and_uses_its_phase():
    scene = Scene(JAB, VETO, hands={1: "jab", 2: "veto"}).play("jab", target=2).play("veto", seat=2)
    assert (scene.hp[1], scene.payments[0], scene.pile(1)) == (10, 2, "jab")
    assert scene.view().phase == "ability"


@pytest.mark.parametrize("pause", [lambda scene: scene, Scene.restart])
def test_the_newest_sigma_resolves_first_even_across_restarts(pause):
    scene = Scene(JAB, VETO, hands={1: "jab veto", 2: "veto", 4: "filler"})
    pause(pause(scene.play("jab", target=2)).play("veto", seat=2)).passes(4)
    pause(pause(scene).play("veto", seat=1))
    assert [pending.card for pending in scene.view().chain] == ["tester.jab", *["tester.veto"] * 2]
    pause(scene.passes(4)).passes(4)
    assert (scene.hp[1], scene.pile(1), scene.pile(2)) == (9, "veto jab", "veto")


def test_a_restart_keeps_the_rest_of_an_interrupted_move():
    heckle = """{name: Heckle, type: sigma, cost: 0, effects: {do: damage, amount: 1, to: subject},
        when: {event: crossed, subject: {who: enemy, within: 2}}}"""
    scene = Scene(heckle, hands={2: "heckle"}).move("C4", "C5", "C6")
    assert scene.at == "C4 D3 A9 I9"
    assert (scene.restart().play("heckle", seat=2).at, scene.hp[0]) == ("C6 D3 A9 I9", 9)


def test_a_sample_in_mid_chain_resolves_like_the_real_thing():
    scene = Scene(JAB, VETO, hands={1: "jab veto", 2: "veto"}).play("jab", target=2)
    scene.play("veto", seat=2)
    for answer, hp in ((PASS, 10), (Play("tester.veto"), 9)):
        guess = scene.engine.sample(scene.view(1), 1, Random(0))
        scene.engine.apply(guess, 1, answer)
        assert (guess.hp[2], guess.stack) == (hp, [])


def test_an_ultra_cannot_be_cancelled():
    scene = Scene(NOVA, VETO, hands={1: "nova", 2: "veto"}).play("nova", target=2)
    assert (scene.asked, scene.hp[1]) == ([(1, "turn")], 6)


@pytest.mark.parametrize("event", ["card_played", "damage"])
def test_nor_can_a_trigger_cancel_an_ultra_or_its_damage(event):
    talent = f"triggers: {{when: {{event: {event}, timing: before}}, effects: {{do: cancel}}}}"
    scene = Scene(NOVA, HOOK, talent=talent, hands={1: "nova hook"})
    assert scene.play("nova", target=2).play("hook", target=2).hp[1] == 6


def test_an_ultras_damage_can_be_reduced():
    scene = Scene(NOVA, BLOCK, hands={1: "nova", 2: "block"}).play("nova", target=2)
    assert scene.play("block", seat=2).hp[1] == 7


def test_a_card_misses_a_target_that_has_slipped_away():
    vanish = """{name: Vanish, type: sigma, cost: 0,
        when: {event: card_played, timing: before, subject: you},
        effects: {do: grant, stat: invincible, until: end_of_turn}}"""
    scene = Scene(JAB, vanish, hands={1: "jab", 2: "vanish"}).play("jab", target=2)
    assert scene.play("vanish", seat=2).hp[1] == 10
    assert [event.reason for event in scene.events(Foiled)] == ["missed"]


def test_triggers_go_before_the_window():
    talent = """triggers: {when: {event: damage, timing: before, subject: you},
        effects: {do: adjust, amount: 3}}"""
    scene = Scene(BLOCK, talent=talent, hands={2: "block"}).strike(2)
    assert scene.view().window.answers.amount == 5


def test_what_reveals():
    scene = Scene(BLOCK, JAB, hands={1: "filler", 2: "filler"}, deck=["tester.jab"])
    actions = (Move("C4", ("C4",)), Play("tester.filler"), Strike(2), END_TURN)
    assert [scene.engine.reveals(scene.state, 1, a) for a in actions] == [False, False, True, True]
    assert scene.engine.reveals(scene.strike(2).state, 2, PASS)


def test_a_blow_that_would_show_a_hand_reveals():
    scene = Scene(hands={2: "filler"}, hp={2: 1})
    assert scene.engine.reveals(scene.state, 1, Strike(2))


def test_only_the_team_learns_of_a_drawn_card():
    one, other = (Scene(JAB, deck=[card]).end() for card in ("tester.jab", "tester.filler"))
    assert [told(one, viewer) == told(other, viewer) for viewer in (None, 1, 2, 3, 4)] == [
        True,
        False,
        True,
        False,
        True,
    ]
    assert one.view(3).hunters[0].hand == ("tester.jab",)
    assert (one.view(2).hunters[0].hand, one.view(2).hunters[0].hand_size) == (None, 1)
