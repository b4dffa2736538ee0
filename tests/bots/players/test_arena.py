import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from bots.management.commands.arena import Command
from bots.players.arena import GameResult, MatchUp, SideResult, interval, play_match_up, report
from games.engines.registry import GAME_IDS

RANDOM = MatchUp("targi", "random", "random", "test")


def scores(results):
    return [(result.a.score, result.b.score) for result in results]


def run(*arguments):
    output = StringIO()
    call_command(Command(), *arguments, "--jobs=1", stdout=output)
    return output.getvalue()


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_pair_of_games_is_one_deal_with_the_sides_swapped(game_id):
    first, second = scores(play_match_up(MatchUp(game_id, "random", "random", "test"), 2))
    assert first == second[::-1]


def test_a_seed_repeats_in_any_number_of_processes():
    assert scores(play_match_up(RANDOM, 6, jobs=2)) == scores(play_match_up(RANDOM, 6))


def test_another_seed_gives_other_games():
    other = MatchUp("targi", "random", "random", "other")
    assert scores(play_match_up(other, 6)) != scores(play_match_up(RANDOM, 6))


def test_a_draw_is_half_a_win():
    won, lost = SideResult(True, 30, [[0.002]]), SideResult(False, 20, [[0.001, 0.003]])
    found = report(RANDOM, [GameResult(won, lost), GameResult(lost, lost)])
    assert (found.win_rate, found.draws, found.a.mean_score) == (0.75, 1, 25)
    assert (found.b.decision_ms_mean, found.b.seat_seconds_max) == (2, 0.004)


def test_the_interval_is_wilsons():
    assert interval(0.75, 100) == pytest.approx((0.657, 0.825), abs=0.001)
    assert interval(1, 10) == pytest.approx((0.722, 1), abs=0.001)


def test_with_json_the_output_is_only_the_report():
    found = json.loads(run("targi", "random", "random", "--games=3", "--seed=test", "--json"))
    expected = report(RANDOM, list(play_match_up(RANDOM, 3)))
    assert (found["games"], found["win_rate"]) == (3, expected.win_rate)


def test_without_json_the_win_rate_is_a_sentence():
    assert "random wins 50.0% against random" in run("targi", "random", "random", "--games=2")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(("easy", "expert"), "No level 'expert'"), (("easy", "easy", "--games=0"), "at least 1")],
)
def test_bad_arguments_are_refused_with_their_cause(arguments, cause):
    with pytest.raises(CommandError, match=cause):
        run("targi", *arguments)
