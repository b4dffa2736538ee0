from itertools import permutations, product

import pytest

from games.engines.targi.actions import (
    Caravan,
    ChooseGoods,
    ChooseReward,
    Collect,
    EndTurn,
    Goods,
    PayRaid,
    Place,
    Rearrange,
    Reserve,
    Sell,
    TakeGoods,
    Trade,
)
from games.engines.targi.layouts import layouts
from tests.games.engines.targi.positions import (
    ELEVEN_CARDS,
    build,
    built,
    goods,
    legal,
    me,
    offered,
    payments,
    placed,
    play,
    raid,
    refusal,
    them,
    tribe,
    turn,
)

EIGHT_CARDS = "camp_1 camp_2 camp_3 well_1 / oasis_1 oasis_2 well_2 well_3"


def power_points(rows, **position):
    return me(turn(rows=rows, **position)).score.powers


def next_round(state):
    return play(state, EndTurn(), EndTurn())


def test_points_per_two_counts_pairs_of_its_type_in_any_row():
    assert power_points("camel_rider_4 camp_1 / camp_2 camp_3 / camp_7 camp_8 well_1") == 2


@pytest.mark.parametrize(("theirs", "points"), [("well_1", 1), ("well_1 well_2", 0)])
def test_points_if_more_cards_needs_strictly_more(theirs, points):
    assert power_points("camel_rider_5 camp_1", opponent=tribe(rows=theirs)) == points


@pytest.mark.parametrize(("last_row", "points"), [("camp_5", 0), ("camp_5 targia_1", 1)])
def test_points_if_ten_cards_counts_itself(last_row, points):
    assert power_points(f"{EIGHT_CARDS} / {last_row}") == points


def test_mixed_rows_score_4_raises_at_most_two_rows():
    rows = "targia_5 camp_1 well_1 oasis_1 / targia_1 camp_2 well_2 oasis_2"
    score = me(turn(rows=f"{rows} / targia_2 camp_3 well_3 oasis_3")).score
    assert score.rows + score.powers == 4 + 4 + 2


@pytest.mark.parametrize(("before", "points"), [("camp_1 camp_2", 0), ("camp_1 camp_2 camp_3", 2)])
def test_points_if_row_end_needs_the_fourth_place(before, points):
    assert power_points(f"{before} camel_rider_6") == points


def test_cheaper_type_must_take_off_a_good_of_the_owners_choice_and_never_gold():
    state = offered("well_1", rows="well_5", goods=(5, 5, 5), gold=1)
    assert payments(state) == {(1, 0, 0, 1), (0, 1, 0, 1)}


def test_cheaper_type_leaves_other_types_alone():
    assert payments(offered("camp_5", rows="well_5", goods=(5, 5, 5))) == {(1, 0, 1, 0)}


def test_no_card_discounts_itself():
    assert payments(offered("well_5", goods=(5, 5, 5))) == {(1, 2, 0, 0)}


def test_cheaper_at_noble_applies_only_there():
    state = offered("well_5", figures=[1], rows="camp_7", reserved="camp_5", goods=(5, 5, 5))
    assert payments(state, "noble") == {(1, 0, 0, 0), (0, 0, 1, 0)}
    assert payments(state, "centre") == {(1, 2, 0, 0)}


@pytest.mark.parametrize(("card", "pay"), [("camp_5", (0, 0, 0, 0)), ("camp_1", (0, 0, 0, 1))])
def test_discounts_add_up_and_stop_at_zero_goods(card, pay):
    state = turn(figures=[1], rows="camp_6 camp_7", reserved=card, gold=1)
    assert payments(state, "noble") == {pay}


def test_raid_exempt_may_pay_or_not():
    assert raid(4, rows="oasis_6").options == (PayRaid("exempt"), PayRaid("points"))


def test_raid_exempt_gives_the_opponent_nothing_even_with_nothing_to_pay():
    state = raid(4, rows="oasis_6", points=0)
    assert state.options == (PayRaid("exempt"),)
    assert them(play(state, PayRaid("exempt"))).points == 4


@pytest.mark.parametrize(
    ("payment", "points"),
    [(PayRaid("goods", Goods(3)), 5), (PayRaid("points"), 3), (PayRaid("exempt"), 4)],
)
def test_point_after_raid_rewards_only_a_real_payment(payment, points):
    assert me(play(raid(12, rows="targia_7 oasis_6", goods=(3, 0, 0)), payment)).points == points


def test_point_after_raid_gives_nothing_to_one_who_cannot_pay():
    assert me(play(raid(4, rows="targia_7", points=0), PayRaid("unable"))).points == 0


def test_share_robber_card_opens_the_robbers_card_to_its_owner_alone():
    state = next_round(turn(figures=[6], rows="well_6"))
    assert Place(2) not in state.options
    assert Place(2) in placed(6, state=state).options


def test_share_robber_card_still_may_not_face_the_opponent():
    state = placed(10, state=next_round(turn(figures=[6], rows="well_6")))
    assert refusal(state, Place(2)).rule == "opposite_opponent"


def test_extra_good_comes_once_a_round():
    state = turn(rows="oasis_7", centre={1: "salt", 3: "salt_salt"}, markers=[1, 3])
    assert me(play(state, TakeGoods(1), TakeGoods(3))).salt == 4


def test_extra_good_comes_for_a_card_taken_before_it_was_built():
    state = turn(centre={1: "salt_salt", 2: "oasis_7"}, markers=[1, 2], goods=(0, 0, 1))
    assert goods(me(play(state, TakeGoods(1), build("oasis_7", 0, 2, 1)))) == (0, 1, 0)


def test_extra_good_counts_a_choice_card_from_the_caravan():
    state = turn(rows="oasis_7", figures=[13], next_goods="choice")
    assert me(play(state, Caravan(), ChooseGoods(Goods(salt=1)))).salt == 2


def test_extra_good_ignores_border_cards_and_powers():
    state = built("well_7", rows="oasis_7", figures=[3])
    assert me(play(state, ChooseGoods(Goods(salt=1)), Collect(3))).salt == 2


@pytest.mark.parametrize(("card", "asked"), [("gold", True), ("point", True), ("salt", False)])
def test_good_if_none_is_due_unless_a_goods_card_gave_a_good(card, asked):
    state = play(offered(card, rows="oasis_8"), TakeGoods(2), Collect(6))
    assert bool(legal(state, ChooseGoods)) is asked


def test_good_if_none_comes_before_the_storage_limit():
    state = turn(rows="oasis_8", figures=[6], goods=(10, 0, 0))
    assert play(state, EndTurn(), ChooseGoods(Goods(salt=1))).phase == "return_goods"


def test_play_hand_for_extra_good_needs_no_figure_and_gets_no_discount_for_the_noble():
    state = turn(rows="well_8 camp_7", reserved="camp_5", goods=(5, 5, 5))
    assert payments(state, "hand") == {(2, 0, 1, 0), (1, 1, 1, 0), (1, 0, 2, 0)}


def test_play_hand_for_extra_good_adds_its_good_after_discounts():
    state = turn(rows="well_8 camp_6", reserved="camp_1", goods=(5, 5, 5), gold=1)
    assert payments(state, "hand") == {(1, 0, 0, 1), (0, 1, 0, 1), (0, 0, 1, 1)}


def test_play_hand_for_extra_good_works_once_a_round():
    state = offered("well_5", rows="well_8", reserved="camp_5", goods=(5, 5, 5))
    play(state, build("camp_5", 1, 1, 1, source="hand"), Reserve("well_5"))
    assert refusal(state, build("well_5", 1, 2, 1, source="hand")).rule == "power_used"


def test_swap_one_for_one_leaves_gold_at_three():
    state = turn(rows="camp_8", figures=[5], goods=(4, 0, 0))
    player = me(play(state, Trade("dates", "salt"), Trade("dates", "gold")))
    assert (goods(player), player.gold) == ((0, 1, 0), 1)


def test_gold_on_card_arrives_after_its_card_is_paid_for():
    player = me(built("well_9"))
    assert (player.gold, player.gold_on_card) == (0, 1)


def test_gold_on_card_pays_before_the_owners_gold():
    state = offered("camp_1", gold_on_card=1, goods=(0, 0, 1), gold=1)
    assert payments(state) == {(0, 0, 1, 0)}
    player = me(play(state, build("camp_1", 0, 0, 1)))
    assert (player.gold, player.gold_on_card) == (1, 0)


def test_gold_on_card_stays_when_a_card_is_paid_in_goods():
    assert me(built("camp_6", gold_on_card=1)).gold_on_card == 1


def test_gold_on_card_serves_neither_the_silversmith_nor_a_raid():
    assert legal(turn(figures=[10], gold_on_card=1), Sell) == []
    assert raid(16, gold_on_card=1).options == (PayRaid("points"),)


@pytest.mark.parametrize(("rows", "count"), [("", 0), ("camp_1", 1), ("camp_1 camp_2 camp_3", 2)])
def test_goods_per_two_cards_counts_itself(rows, count):
    assert built("well_7", rows=rows).choice_count == count


@pytest.mark.parametrize(("rows", "count"), [("", 5), (EIGHT_CARDS, 1), (ELEVEN_CARDS, 0)])
def test_goods_per_two_gaps_fills_its_own_place_first(rows, count):
    assert built("camel_rider_9", rows=rows, row=3).choice_count == count


@pytest.mark.parametrize(
    ("answers", "holdings"),
    [
        ([ChooseReward("goods"), ChooseGoods(Goods(2, 1, 0))], (2, 1, 0, 0, 4)),
        ([ChooseReward("gold")], (0, 0, 0, 1, 4)),
        ([ChooseReward("point")], (0, 0, 0, 0, 5)),
    ],
)
def test_pick_reward_gives_three_goods_a_gold_or_a_point(answers, holdings):
    player = me(play(built("targia_9"), *answers))
    assert (*goods(player), player.gold, player.points) == holdings


def test_move_two_cards_can_swap_two_others():
    layout = (("well_1", "well_2"), ("camp_1",), ("oasis_9",))
    state = built("oasis_9", rows="camp_1 well_2 / well_1", row=3)
    assert me(play(state, Rearrange(layout))).rows == layout


def test_move_two_cards_counts_a_card_that_slides_along():
    state = built("oasis_9", rows="camp_1 well_1 well_2", row=2)
    layout = (("well_1", "well_2"), ("oasis_9",), ("camp_1",))
    assert refusal(state, Rearrange(layout)).rule == "too_many_moved"


@pytest.mark.parametrize("rows", [("a", "", ""), ("abc", "d", "e"), ("abcd", "", "ef")])
def test_move_two_cards_offers_what_a_search_of_all_layouts_finds(rows):
    def places(layout):
        return {(at, *place) for at, row in enumerate(layout) for place in enumerate(row)}

    cards, present = "".join(rows), tuple(map(tuple, rows))
    everything = {
        (order[:a], order[a : a + b], order[a + b :])
        for a, b, c in product(range(5), repeat=3)
        if a + b + c == len(cards)
        for order in permutations(cards)
    }
    near = [layout for layout in everything if len(places(layout) - places(present)) <= 2]
    assert sorted(layouts(present)) == sorted(near)


def test_opponent_two_figures_skips_their_third_placement():
    state = placed(3, 6, 7, 10, 5, state=next_round(built("camp_9")))
    assert (them(state).figures, me(state).figures, state.phase) == ((3, 7), (5, 6, 10), "act")


def test_opponent_two_figures_outlasts_a_raid_but_only_one_round():
    state = next_round(built("camp_9", round=3))
    assert (state.round, them(state).figures_to_place) == (4, 2)
    assert them(next_round(placed(3, 6, 7, 2, 15, state=state))).figures_to_place == 3
