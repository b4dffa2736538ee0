"""Measures whether an analyst's win chances come true, and fits the odds that give them."""

import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from bots.players.analysis import analyst_of, study, win_chance
from bots.players.protocol import Player, players
from bots.players.regression import fit_odds
from bots.players.table import play_game, seeded_setup
from games.engines.registry import builtin_engine, get_game


@dataclass(frozen=True, slots=True)
class Survey:
    game: str
    levels: Sequence[str]
    """Each team's level is drawn from these."""
    positions: int
    """How many decisions of each game are studied."""
    seed: str


class Sample(NamedTuple):
    """One decision, from the side of the seat that faced it."""

    evidence: Sequence[float]
    score_lead: int
    round: int
    result: float


class Tenth(NamedTuple):
    positions: int
    predicted: float
    won: float


@dataclass(frozen=True, slots=True)
class Calibration:
    positions: int
    tenths: list[Tenth]
    """Those that hold any position. Each counts for its seat's team, and against it."""
    worst_gap: float
    brier: float
    brier_of_score: float
    """Of the lead in score and the round alone, with odds fitted to these very games."""
    fitted_odds: list[float]
    """The odds that would suit these games best. The figures above use the analyst's own."""


def sample_game(survey: Survey, number: int) -> list[Sample]:
    game, engine = get_game(survey.game), builtin_engine(survey.game)
    analyst, levels = analyst_of(game.id), players(game.id)
    rng = Random(f"{survey.seed}:{number}")
    seated: dict[int, Player] = {}
    for team in game.teams:
        seated |= dict.fromkeys(team, levels[rng.choice(survey.levels)])
    faced: list[tuple[Any, int]] = []

    def keep(state: Any, seat: int, action: Any) -> None:
        if len(engine.legal(state, seat)) > 1:
            faced.append((engine.clone(state), seat))

    setup = seeded_setup(game, f"{survey.seed}:{number}")
    winners = play_game(engine, setup, seated, watch=keep).outcome.winners
    samples = []
    for state, seat in rng.sample(faced, min(survey.positions, len(faced))):
        analysis, scores = study(analyst, engine, state, seat), engine.scores(state)
        totals = {team: sum(scores[each - 1] for each in team) for team in game.teams}
        own = totals.pop(next(team for team in game.teams if seat in team))
        evidence = tuple(analysis.evidence(analysis.best().value))
        result = float(seat in winners) if winners else 0.5
        samples.append(Sample(evidence, own - max(totals.values()), engine.round(state), result))
    return samples


def calibration(odds: Sequence[float], samples: Sequence[Sample]) -> Calibration:
    results = [sample.result for sample in samples]
    evidence = [sample.evidence for sample in samples]
    chances = [win_chance(odds, terms) for terms in evidence]
    leads = [(1, each.score_lead, each.score_lead * each.round) for each in samples]
    lead_odds = fit_odds(leads, results)
    tenths = _tenths(chances, results)
    return Calibration(
        positions=len(samples),
        tenths=tenths,
        worst_gap=max(abs(tenth.predicted - tenth.won) for tenth in tenths),
        brier=_brier(chances, results),
        brier_of_score=_brier([win_chance(lead_odds, terms) for terms in leads], results),
        fitted_odds=fit_odds(evidence, results),
    )


def _tenths(chances: Sequence[float], results: Sequence[float]) -> list[Tenth]:
    bins: list[list[tuple[float, float]]] = [[] for _ in range(10)]
    for chance, result in zip(chances, results, strict=True):
        for pair in (chance, result), (1 - chance, 1 - result):
            bins[min(9, int(10 * pair[0]))].append(pair)
    return [
        Tenth(len(pairs), *map(statistics.fmean, zip(*pairs, strict=True)))
        for pairs in bins
        if pairs
    ]


def _brier(chances: Sequence[float], results: Sequence[float]) -> float:
    return statistics.fmean((c - r) ** 2 for c, r in zip(chances, results, strict=True))
