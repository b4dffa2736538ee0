"""A refusal names the rule and the cause."""

from random import Random

import pytest

from games.engines.protocol import IllegalAction
from games.engines.targi.actions import (
    Caravan,
    ChooseGoods,
    Collect,
    Discard,
    EndTurn,
    Expand,
    Goods,
    MoveMarker,
    PayRaid,
    Rearrange,
    Reserve,
    ReturnGoods,
    Sell,
    TakeGoods,
    Trade,
)
from tests.contract.targi import Targi
from tests.games.engines.targi.positions import (
    ENGINE,
    build,
    built,
    new_game,
    offered,
    play,
    raid,
    refusal,
    turn,
)


def busy_turn():
    return offered("camp_5", markers=[1, 2], figures=[5, 9, 10], goods=(1, 1, 0), reserved="well_1")


def drawn():
    return play(turn(figures=[14], next_tribe="well_1"), Expand())


def over_the_limit():
    return play(turn(figures=[2], goods=(11, 1, 0)), EndTurn())


def third_raid():
    return raid(12, goods=(3, 0, 0), points=1)


def rearranging():
    return built("oasis_9", rows="well_1")


@pytest.mark.parametrize(
    ("position", "action", "rule", "cause"),
    [
        (new_game, EndTurn(), "wrong_phase", "you must place a figure"),
        (busy_turn, Caravan(), "no_figure", "border card 13 (Caravan)"),
        (busy_turn, Collect(5), "not_a_goods_border", "Border card 5 (Trader)"),
        (busy_turn, Trade("salt", "salt"), "same_good", "its own kind"),
        (busy_turn, Trade("salt", "gold"), "cannot_afford", "takes 3 salt, and you have 1"),
        (busy_turn, Sell("salt", 3), "wrong_amount", "buys 2 or 4 salt"),
        (busy_turn, MoveMarker(1, 2), "cell_occupied", "Cell 2"),
        (busy_turn, TakeGoods(2), "not_a_goods_card", "Cell 2 holds a tribe card"),
        (busy_turn, TakeGoods(3), "no_marker", "cell 3"),
        (busy_turn, TakeGoods(10**5000), "no_such_cell", "1 to 9"),
        (busy_turn, Reserve("\0"), "no_such_card", "No tribe card"),
        (busy_turn, build("camp_5", 1, 1), "wrong_payment", "costs you 1 date and 1 pepper"),
        (busy_turn, build("camp_5", 1, 0, 1), "cannot_afford", "1 pepper, and you have 0"),
        (busy_turn, build("camp_5", row=0), "no_such_row", "1 to 3"),
        (busy_turn, build("camp_5", source="noble"), "not_reserved", "1-point Camp"),
        (busy_turn, build("well_1", source="hand"), "no_such_power", "without the Noble"),
        (drawn, Discard("camp_1"), "drawn_card_first", "3-point Well"),
        (drawn, build("well_1"), "wrong_source", "'expansion'"),
        (over_the_limit, ReturnGoods(Goods(1)), "wrong_amount", "exactly 2 goods"),
        (over_the_limit, ReturnGoods(Goods(3, -1)), "negative_amount", "negative"),
        (over_the_limit, ChooseGoods(Goods(2)), "wrong_phase", "return the goods"),
        (third_raid, PayRaid("gold"), "wrong_method", "3 goods or 2 points"),
        (third_raid, PayRaid("goods"), "wrong_amount", "exactly 3 goods"),
        (third_raid, PayRaid("points"), "cannot_afford", "2 point tokens, and you have 1"),
        (third_raid, PayRaid("exempt"), "no_such_power", "exempts"),
        (third_raid, PayRaid("unable"), "able_to_pay", "you hold 3 dates"),
        (rearranging, Rearrange((("well_1", "oasis_9"),)), "wrong_layout", "three rows"),
        (rearranging, Rearrange((("well_1",), (), ())), "wrong_cards", "each of your built"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_illegal_action_is_explained(position, action, rule, cause):
    refused = refusal(position(), action)
    assert refused.rule == rule
    assert cause in refused.detail


def test_the_seat_that_is_not_asked_is_told_so():
    with pytest.raises(IllegalAction, match="opponent's turn"):
        ENGINE.apply(new_game(), 2, EndTurn())


def test_a_face_down_card_is_refused_like_one_in_the_deck():
    face_down, in_deck = (
        play(offered("gold", next_tribe=card), TakeGoods(2)) for card in ("well_1", "camp_1")
    )
    assert (
        refusal(face_down, Reserve("well_1")).detail == refusal(in_deck, Reserve("well_1")).detail
    )


def test_no_refusal_in_random_games_goes_without_a_specific_rule():
    steps, rng, rules = Targi().some_steps(1000), Random(0), set()
    for state, _, action in steps:
        others = [step.action for step in rng.sample(steps, 20)]
        for attempt in (*Targi().distortions(action), *others):
            if attempt not in state.options:
                rules.add(refusal(state, attempt).rule)
    assert len(rules) > 20
    assert "not_an_option" not in rules
