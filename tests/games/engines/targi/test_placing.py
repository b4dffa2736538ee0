import pytest

from games.engines.targi.actions import Place
from tests.games.engines.targi.positions import ENGINE, legal, me, new_game, placed, refusal, them


def free(state):
    return {action.border for action in legal(state, Place)}


def test_after_blue_takes_2_white_may_go_anywhere_but_1_2_10_and_the_corners():
    assert free(placed(2)) == {3, 5, 6, 7, 9, 11, 13, 14, 15}


def test_after_white_takes_6_blue_may_go_opposite_itself_on_10_but_not_on_14():
    assert free(placed(2, 6)) == {3, 5, 7, 9, 10, 11, 13, 15}


@pytest.mark.parametrize(
    ("border", "rule", "detail"),
    [
        (1, "robber_blocks", "The robber stands on border card 1"),
        (2, "border_occupied", "Border card 2 already holds a figure"),
        (10, "opposite_opponent", "Border card 10 is opposite your opponent's figure"),
        (4, "raid_card", "Border card 4 is a raid and takes no figure"),
        (-1, "no_such_border", "Border cards are numbered 1 to 16"),
    ],
)
def test_a_closed_border_card_is_refused_with_the_cause(border, rule, detail):
    refused = refusal(placed(2), Place(border))
    assert (refused.rule, refused.detail) == (rule, detail)


def test_markers_go_where_the_lines_of_a_players_figures_cross():
    state = placed(2, 11, 6, 3, 7, 15)
    assert (me(state).markers, them(state).markers) == ((5, 8), (1, 3))


def test_figures_opposite_each_other_give_one_marker():
    assert me(placed(2, 11, 10, 3, 7, 15)).markers == (8,)


def test_figures_on_three_parallel_lines_give_no_marker():
    assert me(placed(2, 5, 3, 6, 11, 7)).markers == ()


def test_each_placement_is_a_turn_of_its_own():
    state, asks = new_game(), []
    for border in (2, 11, 6, 3, 7, 15):
        asks += ENGINE.asks(state)
        placed(border, state=state)
    asks += ENGINE.asks(state)
    assert [(ask.seat, ask.kind) for ask in asks] == [(1, "place"), (2, "place")] * 3 + [(1, "act")]
    assert len({ask.turn for ask in asks}) == 7
