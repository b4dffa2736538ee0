from random import Random

import pytest

from bots.players.targi.positions import leads, varied
from bots.players.targi.training import Solved, fit_round, least_squares, solved
from bots.players.targi.weights import master_weights, tuned_weights
from games.engines.targi.actions import EndTurn
from tests.games.engines.targi.positions import play, tribe, turn


def last_opening(**own):
    rival = tribe(rows="camp_1 camp_9 / oasis_1", reserved="well_9", goods=(1, 1, 1), gold=1)
    own = {"rows": "well_2 well_3 / targia_1", "goods": (1, 1, 1), **own}
    return play(turn(opponent=rival, round=11, first_seat=2, figures=[2], **own), EndTurn())


def cards_of(state):
    held = [card for player in state.players for card in sum(player.rows, (player.reserved,))]
    return sorted(c.id for c in (*held, *state.centre, *state.tribe_deck, *state.goods_deck) if c)


def test_a_variation_loses_no_card_and_has_only_trained_features():
    state, rng, weights = last_opening(), Random(0), master_weights()
    for _ in range(20):
        other = varied(state, rng)
        assert cards_of(other) == cards_of(state)
        assert set(leads(other, weights)) <= set(weights.by_feature)


def test_searching_the_last_round_finds_gold_worth_having():
    poor, rich = (solved(last_opening(gold=gold), tuned_weights()) for gold in (0, 2))
    assert [each.state.first_seat for each in poor] == [1, 2]
    assert all(more.lead > less.lead + 1 for less, more in zip(poor, rich, strict=True))


def test_least_squares_finds_common_weights_and_leaves_unseen_ones_alone():
    rows = [{"gold": gold, "goods": goods} for gold in range(-30, 31) for goods in (-9, 9)]
    found = least_squares(rows, [2 * row["gold"] for row in rows], {"rare": 0.5})
    assert found == pytest.approx({"gold": 2, "goods": 0, "rare": 0.5}, abs=0.01)


def test_fitting_a_round_changes_that_rounds_weights_alone():
    before, state = tuned_weights(), last_opening()
    after, error = fit_round([Solved(state, 9.0)] * 30, before)
    assert after.weigh(list(leads(state, after).items()), 1) == pytest.approx(9, abs=1)
    assert error == pytest.approx(0)
    assert before.at(2).items() <= after.at(2).items()
