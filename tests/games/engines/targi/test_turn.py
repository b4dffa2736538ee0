from random import Random

import pytest

from games.engines.targi.actions import (
    Caravan,
    ChooseGoods,
    Collect,
    Discard,
    EndTurn,
    Expand,
    Goods,
    MoveMarker,
    Reserve,
    ReturnGoods,
    Sell,
    TakeGoods,
    Trade,
)
from games.engines.targi.events import CardsTurnedUp
from tests.games.engines.targi.positions import (
    ELEVEN_CARDS,
    ENGINE,
    build,
    built,
    goods,
    legal,
    me,
    new_game,
    offered,
    payments,
    play,
    refusal,
    tribe,
    turn,
)


@pytest.mark.parametrize(
    ("borders", "gained"), [((2, 7), (2, 0, 0)), ((3, 15), (0, 2, 0)), ((6, 11), (0, 0, 2))]
)
def test_a_border_card_gives_its_good(borders, gained):
    assert goods(me(play(turn(figures=borders), *map(Collect, borders)))) == gained


@pytest.mark.parametrize(
    ("card", "holdings"),
    [("dates_salt", (1, 1, 0, 0, 4)), ("gold", (0, 0, 0, 1, 4)), ("point", (0, 0, 0, 0, 5))],
)
def test_a_goods_card_gives_what_it_shows(card, holdings):
    player = me(play(offered(card), TakeGoods(2)))
    assert (*goods(player), player.gold, player.points) == holdings


def test_a_choice_card_asks_which_good():
    state = play(offered("choice"), TakeGoods(2), ChooseGoods(Goods(salt=1)))
    assert goods(me(state)) == (0, 1, 0)


@pytest.mark.parametrize(
    ("card", "action", "deck"),
    [("gold", TakeGoods(2), "tribe"), ("well_1", Discard("well_1"), "goods")],
)
def test_a_used_card_is_replaced_face_down_from_the_other_deck(card, action, deck):
    cell = ENGINE.view(play(offered(card), action), 1).centre[1]
    assert (cell.deck, cell.card, cell.marker) == (deck, None, None)


def test_an_unused_card_stays_and_its_marker_leaves():
    cell = ENGINE.view(play(offered("well_1"), EndTurn()), 1).centre[1]
    assert (cell.card, cell.marker) == ("well_1", None)


def test_a_built_card_is_paid_for_and_joins_the_end_of_its_row():
    player = me(built("well_1", rows="camp_1 / camp_2", row=2))
    assert player.rows == (("camp_1",), ("camp_2", "well_1"), ())
    assert (goods(player), player.gold) == ((0, 0, 0), 0)


def test_a_card_with_two_costs_takes_either():
    assert payments(offered("camp_6", goods=(1, 0, 2), gold=1)) == {(1, 0, 2, 0), (0, 0, 0, 1)}


def test_a_full_row_takes_no_card():
    state = offered("camp_5", rows=ELEVEN_CARDS, goods=(1, 0, 1))
    assert refusal(state, build("camp_5", 1, 0, 1, row=2)).rule == "row_full"


def test_an_empty_hand_can_reserve_a_card():
    assert me(play(offered("well_1"), Reserve("well_1"))).reserved == "well_1"


def test_a_hand_holds_one_card():
    assert refusal(offered("well_1", reserved="camp_1"), Reserve("well_1")).rule == "hand_full"


def test_the_noble_builds_a_card_that_was_reserved_this_turn():
    state = offered("camp_5", figures=[1], goods=(1, 0, 1))
    player = me(play(state, Reserve("camp_5"), build("camp_5", 1, 0, 1, source="noble")))
    assert (player.rows[0], player.reserved) == (("camp_5",), None)


def test_the_noble_can_discard_the_reserved_card_once():
    state = offered("well_1", figures=[1, 6], reserved="camp_1")
    play(state, Discard("camp_1"), Reserve("well_1"))
    assert refusal(state, Discard("well_1")).rule == "no_figure"


def test_the_caravan_gives_the_top_goods_card():
    assert goods(me(play(turn(figures=[13], next_goods="salt_salt"), Caravan()))) == (0, 2, 0)


def test_a_card_drawn_by_tribal_expansion_must_be_settled_next():
    state = play(turn(figures=[14, 6], next_tribe="well_1"), Expand())
    assert state.options == (Reserve("well_1"), Discard("well_1"))


def test_a_drawn_card_that_can_only_be_discarded_is_discarded_unasked():
    state = play(turn(figures=[14, 6], next_tribe="well_1", reserved="camp_1"), Expand())
    assert ENGINE.view(state, 1).tribe_deck.discards == ("well_1",)


def test_the_trader_takes_two_for_a_good_and_three_for_gold_as_often_as_wanted():
    state = turn(figures=[5], goods=(4, 1, 0))
    player = me(play(state, Trade("dates", "salt"), Trade("dates", "salt"), Trade("salt", "gold")))
    assert (goods(player), player.gold) == ((0, 0, 0), 1)


def test_any_other_action_ends_a_visit_to_the_trader():
    state = play(turn(figures=[5, 6, 7], goods=(4, 0, 0)), Trade("dates", "salt"), Collect(6))
    assert refusal(state, Trade("dates", "salt")).rule == "no_figure"


def test_a_visit_to_the_trader_ends_after_thirty_trades():
    state = turn(figures=[5, 6], rows="camp_8", goods=(1, 0, 0))
    play(state, *[Trade("dates", "salt"), Trade("salt", "dates")] * 15)
    assert refusal(state, Trade("dates", "salt")).rule == "trade_limit"


@pytest.mark.parametrize(
    ("give", "count", "points"), [("salt", 2, 1), ("salt", 4, 3), ("gold", 1, 2), ("gold", 2, 4)]
)
def test_the_silversmith_pays_points(give, count, points):
    player = me(play(turn(figures=[10], goods=(0, 4, 0), gold=3), Sell(give, count)))
    assert (player.points, player.salt + player.gold) == (4 + points, 7 - count)


def test_the_silversmith_buys_once():
    assert legal(play(turn(figures=[10, 6], gold=3), Sell("gold", 1)), Sell) == []


def test_the_fata_morgana_moves_a_marker():
    assert me(play(turn(figures=[9], markers=[1, 2]), MoveMarker(1, 7))).markers == (2, 7)


def test_the_fata_morgana_avoids_markers_and_face_down_cards():
    state = turn(figures=[9], markers=[1, 3], opponent=tribe(markers=[5, 8]))
    assert {move.to_cell for move in legal(play(state, TakeGoods(1)), MoveMarker)} == {
        2,
        4,
        6,
        7,
        9,
    }


def test_a_turn_with_nothing_left_to_do_ends_unasked():
    assert ENGINE.asks(play(turn(figures=[2, 1]), Collect(2)))[0].seat == 2


def test_no_limit_applies_before_the_turn_ends():
    player = me(
        play(offered("gold", figures=[2, 6], goods=(10, 0, 0), gold=3), TakeGoods(2), Collect(2))
    )
    assert (player.dates, player.gold) == (11, 4)


def test_gold_above_three_is_lost_when_the_turn_ends():
    assert me(play(turn(figures=[2], gold=5), EndTurn())).gold == 3


def test_exactly_the_goods_above_ten_are_returned():
    state = play(turn(figures=[2], goods=(11, 1, 0)), EndTurn())
    assert state.options == (ReturnGoods(Goods(2, 0, 0)), ReturnGoods(Goods(1, 1, 0)))


def test_goods_that_can_be_returned_in_only_one_way_go_unasked():
    assert me(play(turn(figures=[2], goods=(12, 0, 0)), EndTurn())).dates == 10


def test_the_questions_of_one_turn_share_its_clock():
    state = offered("choice")
    before = ENGINE.asks(state)[0]
    assert ENGINE.asks(play(state, TakeGoods(2)))[0] == before._replace(kind="choose_goods")


@pytest.mark.parametrize(
    ("position", "action", "reveals"),
    [
        ({"figures": [13]}, Caravan(), True),
        ({"figures": [14]}, Expand(), True),
        ({"markers": [1]}, TakeGoods(1), False),
        ({"markers": [1], "figures": [6], "first_seat": 2}, TakeGoods(1), False),
        ({"markers": [1], "first_seat": 2}, TakeGoods(1), True),
        ({"markers": [1], "first_seat": 2}, EndTurn(), False),
    ],
)
def test_only_a_draw_or_cards_turning_up_reveals(position, action, reveals):
    assert ENGINE.reveals(turn(**position), 1, action) is reveals


@pytest.mark.parametrize("seed", range(6))
def test_whatever_turns_cards_up_is_marked_as_revealing(seed):
    state, chance = new_game(f"reveals-{seed}"), Random(seed)
    while state.options:
        seat = state.player.seat
        for action in state.options:
            ENGINE.apply(state.clone(), seat, action, log := [])
            turns_up = any(isinstance(entry.public, CardsTurnedUp) for entry in log)
            draws = isinstance(action, Caravan | Expand)
            assert ENGINE.reveals(state, seat, action) == (turns_up or draws)
        play(state, chance.choice(state.options))
