from random import Random

import pytest

from bots.players.targi.tuning import Record, Sample, fit, record_game
from bots.players.targi.weights import KNOTS, Weights, read_weights, tuned_weights, write_weights


def test_weights_run_in_straight_lines_between_the_knots():
    weights = Weights({"goods": [0, 1, 2, 5, 9]})
    assert [weights.weigh([("goods", 2)], left) for left in (1, 3, 5, 11)] == [0, 3, 6, 18]


def test_weights_survive_their_file(tmp_path):
    write_weights(tuned_weights(), tmp_path / "weights.json")
    assert read_weights(tmp_path / "weights.json").by_feature == tuned_weights().by_feature


def test_fitting_finds_the_weight_that_explains_the_results():
    rng, records = Random(0), []
    for number in range(2000):
        gold = rng.randint(-9, 9)
        sample = Sample(points=1, amounts={("gold", number % len(KNOTS)): gold})
        records.append(Record([sample], scores=(1 + 2 * gold, 0)))
    assert fit(records, Weights({})).by_feature["gold"] == pytest.approx([2] * len(KNOTS), abs=0.05)


def test_a_recorded_game_has_a_sample_after_each_round_and_only_tuned_features():
    weights = tuned_weights().by_feature
    samples = record_game(weights, "test", 0).samples
    assert 8 <= len(samples) <= 11
    assert {name for sample in samples for name, _ in sample.amounts} <= set(weights)
