"""Measures one bot level against another, on paired deals with the sides swapped."""

import math
import statistics
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, TypeVar

from bots.players.protocol import players
from bots.players.table import play_game, seeded_setup
from games.engines.registry import builtin_engine, get_game

T = TypeVar("T")

_Z_95 = 1.96


@dataclass(frozen=True, slots=True)
class MatchUp:
    game: str
    level_a: str
    level_b: str
    seed: str


class SideResult(NamedTuple):
    won: bool
    score: int
    """The sum over the side's seats."""
    thinking: list[list[float]]
    """For each of its seats, the CPU-seconds of each decision."""


class GameResult(NamedTuple):
    a: SideResult
    b: SideResult


@dataclass(frozen=True, slots=True)
class SideReport:
    """Times are CPU time."""

    level: str
    wins: int
    mean_score: float
    decision_ms_mean: float
    decision_ms_p95: float
    decision_ms_max: float
    seat_seconds_mean: float
    seat_seconds_max: float


@dataclass(frozen=True, slots=True)
class Report:
    game: str
    seed: str
    games: int
    win_rate: float
    """Side A's, with a draw counted as half."""
    interval: tuple[float, float]
    """Wilson's 95% interval around it."""
    draws: int
    a: SideReport
    b: SideReport


def play_numbered(match_up: MatchUp, number: int) -> GameResult:
    """Level A plays one team, and level B all others. A deal is played once for each team."""
    game, levels = get_game(match_up.game), players(match_up.game)
    deal, place = divmod(number, len(game.teams))
    team_a = game.teams[place]
    team_b = [seat for team in game.teams if team != team_a for seat in team]
    seated = {
        **dict.fromkeys(team_a, levels[match_up.level_a]),
        **dict.fromkeys(team_b, levels[match_up.level_b]),
    }
    setup = seeded_setup(game, f"{match_up.seed}:{deal}")
    played = play_game(builtin_engine(game.id), setup, seated)

    def side(team: Sequence[int]) -> SideResult:
        return SideResult(
            won=any(seat in played.outcome.winners for seat in team),
            score=sum(played.outcome.scores[seat - 1] for seat in team),
            thinking=[played.thinking[seat] for seat in team],
        )

    return GameResult(side(team_a), side(team_b))


def in_parallel(play: Callable[[int], T], games: int, jobs: int) -> Iterator[T]:
    """The results of `play(0)` to `play(games - 1)`, in order. One job stays in this process."""
    if min(jobs, games) <= 1:
        yield from map(play, range(games))
        return
    pool = ProcessPoolExecutor(min(jobs, games))
    try:
        yield from pool.map(play, range(games))
    finally:
        # Without this, Ctrl-C would wait for every game that is still queued.
        pool.shutdown(cancel_futures=True)


def play_match_up(match_up: MatchUp, games: int, jobs: int = 1) -> Iterator[GameResult]:
    return in_parallel(partial(play_numbered, match_up), games, jobs)


def report(match_up: MatchUp, results: Sequence[GameResult]) -> Report:
    a = _side_report(match_up.level_a, [result.a for result in results])
    b = _side_report(match_up.level_b, [result.b for result in results])
    games = len(results)
    draws = games - a.wins - b.wins
    rate = (a.wins + draws / 2) / games
    return Report(match_up.game, match_up.seed, games, rate, interval(rate, games), draws, a, b)


def interval(rate: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval."""
    pull = _Z_95**2 / games
    centre = (rate + pull / 2) / (1 + pull)
    spread = _Z_95 * math.sqrt(rate * (1 - rate) / games + pull / (4 * games)) / (1 + pull)
    return round(max(0.0, centre - spread), 4), round(min(1.0, centre + spread), 4)


def _side_report(level: str, sides: Sequence[SideResult]) -> SideReport:
    seats = [seat for side in sides for seat in side.thinking]
    decisions = sorted(seconds for seat in seats for seconds in seat) or [0.0]
    return SideReport(
        level=level,
        wins=sum(side.won for side in sides),
        mean_score=round(statistics.fmean(side.score for side in sides), 2),
        decision_ms_mean=round(1000 * statistics.fmean(decisions), 2),
        decision_ms_p95=round(1000 * decisions[math.ceil(0.95 * len(decisions)) - 1], 2),
        decision_ms_max=round(1000 * decisions[-1], 2),
        seat_seconds_mean=round(statistics.fmean(map(sum, seats)), 3),
        seat_seconds_max=round(max(map(sum, seats)), 3),
    )
