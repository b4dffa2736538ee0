import json
from random import Random

import pytest
from django.core.management import CommandError, call_command

from bots.players.analysis import win_chance
from bots.players.calibration import Sample, calibration
from bots.players.regression import fit_odds
from bots.players.review import Verdict
from games.records import Act, Result, Start
from tests.support.blunders import planted_game, reviewer_of


def test_a_turn_thrown_away_is_found_and_the_rest_of_hards_play_is_not():
    moves, result, planted = planted_game("targi", "hard", "review", [1], last_round=1)
    reviewer = reviewer_of("targi", "review", moves)

    found = reviewer.findings(list(reviewer.verdicts()), result)

    assert [moment.version + 1 for moment in found.moments] == planted != []
    assert found.mistakes_by_team == [pytest.approx(found.moments[0].loss, abs=0.001), 0]


def test_a_swing_is_luck_only_after_something_came_to_light():
    moves = {1: [Start({}, {}, None, None, {})]} | {n: [Act(1, {})] for n in (2, 3, 4, 5)}
    verdicts = [
        Verdict(2, True, seat=1, turn=1, best=0.5, played=0.5, after=None, moment=None),
        Verdict(3, True, seat=2, turn=2, best=0.7, played=0.7, after="Draw", moment=None),
        Verdict(4, True, seat=1, turn=3, best=0.4, played=0.4, after=None, moment=None),
    ]

    found = reviewer_of("targi", "", moves).findings(verdicts, Result([], "draw", []))

    assert [(each.version, each.team, each.gain) for each in found.luck] == [(2, 2, 0.2)]
    assert found.luck_by_team == pytest.approx([-0.2, 0.2])
    assert [each[0] for each in found.chances.values()] == pytest.approx([0.5, 0.3, 0.4, 0.4, 0.5])


def test_fitting_recovers_the_odds_and_calibration_tells_them_from_wrong_ones():
    rng, true = Random(1), [0.3, 1.0]
    evidence = [(1, rng.gauss(0, 2)) for _ in range(2000)]
    results = [float(rng.random() < win_chance(true, terms)) for terms in evidence]
    samples = [Sample(terms, 0, 1, result) for terms, result in zip(evidence, results, strict=True)]

    right, wrong = calibration(true, samples), calibration([0.3, 3.0], samples)

    assert fit_odds(evidence, results) == pytest.approx(true, abs=0.1)
    assert right.worst_gap < 0.05 < wrong.worst_gap
    assert right.brier < wrong.brier < wrong.brier_of_score


def test_the_command_reports_on_a_game_that_has_an_analyst(capsys, middleman):
    quick = "--games", "2", "--positions", "1", "--jobs", "1", "--levels", "random"
    call_command("calibrate", "target_rich", *quick, "--json")

    assert sum(each[0] for each in json.loads(capsys.readouterr().out)["tenths"]) == 4
    with pytest.raises(CommandError, match="no analyst"):
        call_command("calibrate", middleman, *quick)
