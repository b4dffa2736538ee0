"""The seven phases: Payments, actions, abilities, recycling and drawing."""

import pytest

from games.engines.target_rich.actions import PASS, Heal, Move, Play, Strike, Throw
from tests.games.engines.target_rich.scenes import HOOK, JAB, NOVA, Scene, refused

STEPS = {
    "move": lambda scene: scene.move("C4"),
    "alpha": lambda scene: scene.play("jab", target=2),
    "ability": lambda scene: scene.strike(2),
    "omega": lambda scene: scene.play("hook", target=2),
    "recycle": lambda scene: scene.recycle("filler"),
}
ORDER = list(STEPS)


def stocked():
    return Scene(JAB, HOOK, hands={1: "jab jab hook hook filler"})


def test_a_turn_can_use_every_phase():
    scene, phases = stocked(), []
    for step in STEPS.values():
        phases.append(step(scene).view().phase)
    assert phases == ["alpha", "ability", "omega", "recycle", "recycle"]
    assert (scene.hp[1], scene.payments[0], scene.pile(1)) == (6, 2, "jab hook filler")


@pytest.mark.parametrize(
    ("first", "then"), [(a, b) for a in ORDER for b in ORDER[: min(4, ORDER.index(a) + 1)]]
)
def test_acting_in_a_phase_closes_it_and_the_earlier_ones(first, then):
    scene = STEPS[first](stocked())
    with refused("phase_over"):
        STEPS[then](scene)


def test_a_turn_begins_with_one_payment_and_three_is_the_most():
    assert Scene(payments={2: 0}).end(2).payments == [3, 1, 3, 3]


def test_only_the_active_seat_acts():
    with refused("not_your_turn"):
        Scene().do(Strike(1), seat=2)


def test_passes_and_throws_have_no_place_in_a_turn():
    with refused("no_window"):
        Scene().do(PASS)
    with refused("no_tiebreak"):
        Scene().do(Throw("rock"))


def test_a_card_must_be_paid_for():
    scene = Scene(JAB, hands={1: "jab"}, payments={1: 0})
    assert scene.legal(Play) == []
    with refused("cannot_afford"):
        scene.play("jab", target=2)


def test_a_partners_card_cannot_be_played():
    with refused("not_in_hand"):
        Scene(JAB, hands={3: "jab"}).do(Play("mate.jab", target=2))


@pytest.mark.parametrize("choices", [{}, {"target": 3}, {"target": 2, "space": "A1"}])
def test_a_card_takes_exactly_its_own_choices(choices):
    with refused("bad_choice"):
        Scene(JAB, hands={1: "jab"}).play("jab", **choices)


def test_range_counts_spaces_and_never_diagonals():
    scene = Scene(at="C3 D4 A9 E4")
    assert scene.legal(Strike) == [Strike(2)]
    with refused("out_of_range"):
        scene.strike(4)


def test_nothing_blocks_range_and_the_ability_is_free():
    scene = Scene(at="C3 E3 D3 I9").strike(2)
    assert (scene.hp, scene.payments) == ([10, 8, 10, 10], [3, 3, 3, 3])


def test_strikes_are_for_enemies_and_heals_for_friends():
    scene = Scene(hunters="mate tester tester mate", at="C3 D3 B3 I9")
    assert scene.legal(Strike | Heal) == [Heal(1), Strike(2), Heal(3)]
    with refused("bad_target"):
        scene.strike(3)
    with refused("bad_target"):
        scene.heal(2)


def test_a_hunter_with_both_abilities_uses_one():
    scene = Scene(hunters="mate tester tester mate", hp={1: 5}).heal(1)
    assert (scene.hp[0], scene.legal(Strike | Heal)) == (6, [])


def test_a_hunter_has_only_its_printed_abilities():
    with refused("no_such_ability"):
        Scene(talent="modifiers: {stat: heal, amount: 2}").heal(1)


def test_healing_stops_at_ten():
    assert Scene(hunters="nurse tester mate mate", hp={1: 9}).heal(1).hp[0] == 10


def test_a_turn_allows_one_ordinary_and_one_ultra_recycle():
    scene = Scene(JAB, NOVA, hands={1: "jab jab nova nova"}, payments={1: 0})
    assert scene.recycle("nova").payments[0] == 2
    assert scene.recycle("jab").payments[0] == 3
    for card in ("jab", "nova"):
        with refused("already_recycled"):
            scene.recycle(card)


def test_payments_past_the_cap_are_lost():
    assert Scene(NOVA, hands={1: "nova"}, payments={1: 2}).recycle("nova").payments[0] == 3


def test_the_draw_ends_the_turn_and_the_card_goes_to_its_owner():
    scene = Scene(deck=["mate.filler", "tester.filler"]).end()
    assert (scene.hand(1), scene.hand(3), scene.asked) == ("", "filler", [(2, "turn")])
    assert scene.end(2).hand(1) == "filler"


def test_an_eighth_card_is_discarded_unpaid():
    scene = Scene(JAB, hands={1: "filler " * 7}, deck=["tester.jab"], payments={1: 0}).end()
    assert (scene.hunter(1).hand_size, scene.pile(1), scene.payments[0]) == (7, "jab", 0)


def test_an_empty_deck_gives_nothing_and_is_not_reshuffled():
    scene = Scene(discards={1: "filler"}).end(5)
    assert (scene.hand(1), scene.pile(1)) == ("", "filler")


@pytest.mark.parametrize(
    ("stat", "kind", "rule", "attempt"),
    [
        ("no_move", Move, "cannot_move", STEPS["move"]),
        ("no_ability", Strike, "cannot_use_ability", STEPS["ability"]),
        ("no_actions", Play, "cannot_play", STEPS["alpha"]),
    ],
)
def test_a_condition_closes_its_phase(stat, kind, rule, attempt):
    scene = Scene(JAB, talent=f"modifiers: {{stat: {stat}}}", hands={1: "jab"})
    assert (scene.legal(kind), scene.hunter(1).conditions) == ([], (stat,))
    with refused(rule):
        attempt(scene)
