"""Ongoing cards, extra effects, triggers, and the terms that cards use."""

import pytest

from games.engines.target_rich.actions import Heal, Play, Strike
from games.engines.target_rich.events import Triggered
from games.engines.target_rich.reactions import TRIGGERS_A_TURN
from tests.games.engines.target_rich.scenes import FLAG, JAB, Scene, alpha, refused

BREAK = alpha("Break", "in_play: any, effects: {do: destroy}")
FETCH = "{name: Fetch, type: omega, cost: 0, recover: any, effects: {do: recover}}"
STING = "when: {event: damage, subject: enemy}, effects: {do: damage, amount: 1, to: subject}"


def aura(fields="", until="destroyed", modifier="stat: strike"):
    ongoing = f"anchor: you, until: {until}, modifiers: {{{modifier}}}, {fields}"
    return alpha("Aura", f"ongoing: {{{ongoing}}}")


def test_an_instant_is_discarded_and_an_ongoing_card_stays_in_play():
    scene = Scene(JAB, FLAG, hands={1: "jab flag"}).play("jab", target=2).end(4)
    scene.play("flag", space="C4").end(8)
    assert (scene.pile(1), scene.in_play) == ("jab", "flag")


@pytest.mark.parametrize(
    ("until", "turns"), [("end_of_turn", 1), ("your_next_turn", 4), ("end_of_next_turn", 5)]
)
def test_an_ongoing_card_ends_when_it_says(until, turns):
    scene = Scene(aura(until=until), hands={1: "aura"}).play("aura").end(turns - 1)
    assert scene.hunter(1).strike == 3
    assert (scene.end().hunter(1).strike, scene.pile(1)) == (2, "aura")


def test_a_grant_lasts_through_its_bearers_next_turn():
    hex = alpha(
        "Hex", "effects: {do: grant, stat: range, amount: -1, to: enemy, until: end_of_next_turn}"
    )
    scene = Scene(hex, hands={1: "hex"}).play("hex").end(2)
    assert (scene.hunter(2).range, scene.hunter(4).range) == (2, 1)


def test_copies_stack():
    scene = Scene(aura(), hands={1: "aura aura"}).play("aura").end(4).play("aura")
    assert scene.strike(2).hp[1] == 6


def test_a_card_can_forbid_stacking_your_own_copies():
    scene = Scene(aura("stack: no"), hands={1: "aura aura", 2: "aura"})
    assert scene.play("aura").end().play("aura").end(3).in_play == "aura aura"
    with refused("does_not_stack"):
        scene.play("aura")


@pytest.mark.parametrize(("instead", "hp"), [("no", 6), ("yes", 7)])
def test_an_extra_effect_needs_anyones_copy_in_play(instead, hp):
    extra = f"needs: Flag, instead: {instead}, effects: {{do: damage, amount: 3, to: target}}"
    combo = JAB[:-1] + f", extra: {{{extra}}}}}"
    scene = Scene(combo, FLAG, hands={1: "jab jab", 2: "flag"}, discards={1: "flag"})
    assert scene.play("jab", target=4).hp[3] == 9
    assert scene.end().play("flag", space="D4").end(3).play("jab", target=2).hp[1] == hp


def test_a_resolving_card_is_in_play():
    riposte = """{name: Riposte, type: sigma, cost: 0,
        when: {event: card_played, timing: before, actor: enemy},
        extra: {needs: Jab, effects: {do: damage, amount: 3, to: actor}}}"""
    scene = Scene(JAB, riposte, hands={1: "jab", 2: "riposte"}).play("jab", target=2)
    assert scene.play("riposte", seat=2).hp[:2] == [7, 9]


def test_destroying_sends_a_card_to_its_owners_pile():
    scene = Scene(FLAG, BREAK, hands={1: "flag", 2: "break"}).play("flag", space="C4").end()
    scene.play("break", in_play=5)
    assert (scene.in_play, scene.pile(1), scene.pile(2)) == ("", "flag", "break")


def test_a_destruction_can_be_answered_before_and_after():
    talent = """triggers: [
        {when: {event: destroyed, timing: before, subject: {who: you, hp_at_most: 5}},
         effects: {do: cancel}},
        {when: {event: destroyed, subject: you}, effects: {do: damage, amount: 1, to: actor}}]"""
    for hp, expected in ((5, ("flag", 10)), (6, ("", 9))):
        scene = Scene(FLAG, BREAK, talent=talent, hands={1: "flag", 2: "break"}, hp={1: hp})
        scene.play("flag", space="C4").end().play("break", in_play=5)
        assert (scene.in_play, scene.hp[1]) == expected


def test_an_ultra_cannot_be_destroyed():
    sweep = alpha("Sweep", "effects: {do: destroy, every: any}")
    monument = FLAG.replace("cost", "ultra: yes, cost")
    scene = Scene(monument, BREAK, sweep, hands={1: "flag", 2: "break sweep"})
    assert scene.play("flag", space="C4").end().legal(Play) == [Play("tester.sweep")]
    assert scene.play("sweep").in_play == "flag"


def test_recovering_takes_from_your_own_pile():
    scene = Scene(JAB, FETCH, hands={1: "fetch"}, discards={1: "jab", 3: "filler"})
    assert scene.legal(Play) == [Play("tester.fetch", recover="tester.jab")]
    assert (scene.play("fetch", recover="tester.jab").hand(1), scene.pile(1)) == ("jab", "fetch")


@pytest.mark.parametrize(("spare", "times"), [("", 1), ("echo", 2)])
def test_each_copy_is_played_at_most_once_a_turn(spare, times):
    echo = """{name: Echo, type: sigma, cost: 0, when: {event: landed, subject: enemy},
        effects: {do: damage, amount: 1, to: subject}}"""
    talent = (
        "triggers: {when: {event: card_played, actor: you}, effects: {do: recover, named: Echo}}"
    )
    scene = Scene(echo, talent=talent, hands={2: "echo"}, discards={2: spare}).move("C4")
    for _ in range(times):
        scene.play("echo", seat=2)
    with refused("already_played"):
        scene.play("echo", seat=2)
    assert scene.passes(2).end(2).move("B9").legal(Play, seat=2) == [Play("tester.echo")]


def test_friendly_is_your_team_and_enemy_the_other():
    sway = alpha(
        "Sway", "effects: [{do: heal, amount: 1, to: friendly}, {do: damage, amount: 1, to: enemy}]"
    )
    scene = Scene(sway, hands={1: "sway"}, hp={1: 5, 2: 5, 3: 5, 4: 5})
    assert scene.play("sway").hp == [6, 4, 6, 4]


def test_the_invincible_cannot_be_targeted_even_by_friends():
    scene = Scene(
        JAB,
        talent="modifiers: {stat: invincible}",
        hunters="mate tester tester mate",
        at="C3 D3 B3 I9",
        hands={1: "jab"},
    )
    assert scene.legal(Strike | Heal | Play) == [Play("mate.jab", target=4), Heal(1)]
    with refused("invincible"):
        scene.strike(2)
    with refused("invincible"):
        scene.play("jab", target=2)


def test_an_area_still_reaches_the_invincible():
    quake = alpha("Quake", "effects: {do: damage, amount: 1, to: {who: enemy, within: 1}}")
    scene = Scene(quake, talent="modifiers: {stat: invincible}", hands={1: "quake"})
    assert scene.play("quake").hp == [10, 9, 10, 10]


@pytest.mark.parametrize(("change", "hp"), [(1, 7), (-1, 9), (-5, 10)])
def test_damage_taken_is_modified_but_never_heals(change, hp):
    talent = f"modifiers: {{stat: damage_taken, amount: {change}}}"
    assert Scene(talent=talent).strike(2).hp[1] == hp


def test_a_cost_never_falls_below_nothing():
    scene = Scene(
        JAB, talent="modifiers: {stat: cost, amount: -3}", hands={1: "jab"}, payments={1: 0}
    )
    assert scene.play("jab", target=2).payments[0] == 0


def test_payments_that_a_passing_cap_allowed_are_lost_with_it():
    raise_cap = "{do: grant, stat: payment_cap, amount: 2, until: end_of_turn}"
    loan = alpha("Loan", f"effects: [{raise_cap}, {{do: payment, amount: 5}}]")
    scene = Scene(loan, hands={1: "loan"}).play("loan")
    assert (scene.payments[0], scene.end().payments[0]) == (5, 3)


def test_payments_above_a_lowered_cap_are_lost():
    scene = Scene(aura(modifier="stat: payment_cap, amount: -2, to: enemy"), hands={1: "aura"})
    assert scene.play("aura").payments == [3, 1, 3, 1]


@pytest.mark.parametrize(
    ("place", "at"), [("home", "C3 I9 A8 I8"), ("key", "C3 E5 A8 I8"), ("swap", "D3 C3 A8 I8")]
)
def test_relocating(place, at):
    send = alpha("Send", f"target: enemy, effects: {{do: relocate, place: {place}, to: target}}")
    assert Scene(send, at="C3 D3 A8 I8", hands={1: "send"}).play("send", target=2).at == at


def test_nobody_is_relocated_onto_another_hunter():
    send = alpha("Send", "effects: {do: relocate, place: key}")
    assert Scene(send, at="C3 E5 A9 I9", hands={1: "send"}).play("send").at == "C3 E5 A9 I9"


def test_triggers_go_stage_then_talents_from_the_active_seat_then_oldest_card():
    trigger = "triggers: {when: {event: landed}, effects: {do: payment, amount: 1}}"
    bell = alpha("Bell", f"ongoing: {{anchor: you, until: destroyed, {trigger}}}")
    scene = Scene(bell, talent=trigger, rules=trigger, hands={3: "bell", 1: "bell"})
    scene.end(2).play("bell").end(2).play("bell").end().move("D4")
    assert [(event.source, event.seat) for event in scene.events(Triggered)] == [
        ("stage", 2),
        ("talent", 2),
        ("talent", 1),
        ("card", 3),
        ("card", 1),
    ]


def test_a_trigger_does_not_fire_inside_its_own_resolution():
    assert Scene(talent=f"triggers: {{{STING}}}").strike(2).hp[1] == 7


def test_a_once_a_turn_trigger_rests_until_the_next_turn():
    scene = Scene(JAB, talent=f"triggers: {{{STING}, once_a_turn: yes}}", hands={1: "jab"})
    assert scene.play("jab", target=2).strike(2).hp[1] == 6
    assert scene.end(4).strike(2).hp[1] == 3


def test_triggers_that_set_each_other_off_stop_at_the_limit():
    churn = "{when: {event: crossed}, effects: [{do: push, amount: 1, to: any, of: key},"
    churn += "{do: push, amount: 1, to: any, of: key, direction: toward}]}"
    triggers = f"triggers: [{', '.join([churn] * 4)}]"
    scene = Scene(talent=triggers, rules=triggers).move("C4")
    assert len(scene.events(Triggered)) == TRIGGERS_A_TURN
    assert scene.asked == [(1, "turn")]
