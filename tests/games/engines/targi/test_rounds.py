import pytest

from games.engines.targi.actions import EndTurn, Goods, PayRaid, TakeGoods
from tests.games.engines.targi.positions import (
    ELEVEN_CARDS,
    ENGINE,
    built,
    goods,
    me,
    new_game,
    play,
    raid,
    them,
    tribe,
    turn,
)


def test_a_new_round_turns_cards_up_changes_the_first_player_and_moves_the_robber():
    view = ENGINE.view(play(turn(markers=[1], next_tribe="well_1"), TakeGoods(1), EndTurn()), 1)
    assert (view.round, view.centre[0].card, view.first_seat, view.robber) == (2, "well_1", 2, 2)


def test_the_new_first_player_pays_a_raid_first_and_the_round_waits():
    state = turn(round=3, figures=[2], opponent=tribe(figures=[15], goods=(1, 0, 0)))
    view = ENGINE.view(play(state, EndTurn(), EndTurn()), 1)
    assert (view.phase, view.turn.seat, view.robber, view.round) == ("pay_raid", 2, 4, 3)


def test_the_robber_moves_on_after_a_raid():
    view = ENGINE.view(play(raid(4, goods=(1, 0, 0)), PayRaid("points"), PayRaid("points")), 1)
    assert (view.phase, view.turn.seat, view.robber, view.round) == ("place", 1, 5, 4)


@pytest.mark.parametrize(("border", "count"), [(4, 1), (8, 2), (12, 3)])
def test_a_raid_takes_goods_or_points(border, count):
    state = raid(border, goods=(0, 5, 0), gold=1)
    assert state.options == (PayRaid("goods", Goods(salt=count)), PayRaid("points"))
    assert goods(me(play(state, state.options[0]))) == (0, 5 - count, 0)


def test_the_last_raid_takes_gold_or_points():
    state = raid(16, goods=(5, 5, 0), gold=1)
    assert state.options == (PayRaid("gold"), PayRaid("points"))
    assert me(play(state, PayRaid("gold"))).gold == 0


@pytest.mark.parametrize(("border", "points"), [(4, 1), (8, 1), (12, 2), (16, 3)])
def test_each_raid_has_its_price_in_points(border, points):
    assert me(play(raid(border), PayRaid("points"))).points == 4 - points


def test_a_player_who_cannot_pay_in_full_keeps_all_and_the_opponent_gains_the_points():
    state = play(raid(12, goods=(2, 0, 0), points=1, rows="well_1"), PayRaid("unable"))
    assert (me(state).dates, me(state).points, them(state).points) == (2, 1, 6)


def test_points_gained_from_the_first_payment_pay_the_second():
    state = play(raid(12, points=0, opponent=tribe(points=0)), PayRaid("unable"))
    assert (me(state).points, them(state).points, state.round) == (0, 0, 10)


def test_the_last_raid_ends_the_game_in_round_twelve():
    state = new_game()
    while asks := ENGINE.asks(state):
        play(state, ENGINE.default_action(state, asks[0].seat))
    assert (ENGINE.outcome(state).reason, state.round, state.robber) == ("last_raid", 12, 16)


def test_the_opponent_still_acts_after_a_twelfth_card():
    state = play(built("camp_5", rows=ELEVEN_CARDS, row=3), EndTurn())
    assert [ask.seat for ask in ENGINE.asks(state)] == [2]


@pytest.mark.parametrize(("number", "robber"), [(9, 11), (12, 15)])
def test_no_raid_follows_a_twelfth_card(number, robber):
    state = play(built("camp_5", rows=ELEVEN_CARDS, row=3, round=number), EndTurn(), EndTurn())
    assert ENGINE.outcome(state).reason == "twelve_cards"
    assert (state.round, state.robber, me(state).points) == (number, robber, 4)


def test_the_limits_apply_in_the_last_round_too():
    state = play(turn(round=12, figures=[2], goods=(12, 0, 0), gold=5), EndTurn())
    assert (me(state).dates, me(state).gold) == (10, 3)
