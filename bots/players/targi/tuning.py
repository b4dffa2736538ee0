"""Fits `weights.json` to games among a mixed pool of bots.

    python -m bots.players.targi.tuning --generations 1 --games 300 --seed tune

Each generation plays with the weights so far, and then fits the lead that they predict between
two rounds to the lead that followed, by least squares on TD(lambda) targets.
"""

import argparse
import os
import statistics
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from typing import Final, NamedTuple

from bots.players.arena import in_parallel
from bots.players.regression import cholesky, solve
from bots.players.table import play_game, seeded_setup
from bots.players.targi.bot import QUICK, Bot
from bots.players.targi.positions import leads
from bots.players.targi.weights import (
    KNOTS,
    WEIGHTS_FILE,
    Weights,
    blend,
    read_weights,
    write_weights,
)
from games.engines.protocol import Action
from games.engines.registry import builtin_engine, get_game
from games.engines.targi.board import ROUNDS
from games.engines.targi.scoring import totals
from games.engines.targi.state import PLACE, State

POOL: Final = (Bot(QUICK), Bot(QUICK, noise=0.3), Bot(QUICK, blocks=True), Bot(QUICK, blocks=True))
LAMBDA: Final = 0.3
SWEEPS: Final = 16
# Pulls, in samples, toward the weights so far and toward the neighbouring knots. They hold the
# weights of rare features, and of features that are nearly sums of others, in place.
INERTIA: Final = 60.0
SMOOTHNESS: Final = 60.0

Key = tuple[str, int]


class Sample(NamedTuple):
    """Seat 1's lead in points between two rounds, and its lead in each feature, by knot."""

    points: int
    amounts: dict[Key, float]


class Record(NamedTuple):
    samples: list[Sample]
    scores: tuple[int, ...]


def record_game(weights_by_feature: dict[str, Sequence[float]], seed: str, number: int) -> Record:
    weights, name = Weights(weights_by_feature), f"{seed}:{number}"
    rng = Random(name)
    players = {seat: replace(rng.choice(POOL), weights=weights) for seat in (1, 2)}
    samples: list[Sample] = []

    def watch(state: State, seat: int, action: Action) -> None:
        if state.phase == PLACE and state.round > len(samples) + 1:
            samples.append(_sample(state, weights))

    setup = seeded_setup(get_game("targi"), name)
    played = play_game(builtin_engine("targi"), setup, players, watch=watch)
    return Record(samples, played.outcome.scores)


def _sample(state: State, weights: Weights) -> Sample:
    amounts = {
        (name, knot): amount * share
        for name, amount in leads(state, weights).items()
        if name in weights.by_feature
        for knot, share in blend(ROUNDS + 1 - state.round)
    }
    one, two = totals(state)
    return Sample(one - two, amounts)


def fit(records: Sequence[Record], weights: Weights) -> Weights:
    met = {name for record in records for sample in record.samples for name, _ in sample.amounts}
    names = sorted(met.union(weights.by_feature))
    keys = [(name, knot) for name in names for knot in range(len(KNOTS))]
    index = {key: at for at, key in enumerate(keys)}
    start = [weights.by_feature[n][knot] if n in weights.by_feature else 0.0 for n, knot in keys]
    games = [
        [
            (s.points, sorted((index[key], x) for key, x in s.amounts.items()))
            for s in record.samples
        ]
        for record in records
    ]

    matrix = [[0.0] * (at + 1) for at in range(len(keys))]
    for at, (_, knot) in enumerate(keys):
        matrix[at][at] += INERTIA
        if knot:
            matrix[at][at] += SMOOTHNESS
            matrix[at - 1][at - 1] += SMOOTHNESS
            matrix[at][at - 1] -= SMOOTHNESS
    for game in games:
        for _, row in game:
            for count, (at, amount) in enumerate(row, 1):
                line = matrix[at]
                for other, other_amount in row[:count]:
                    line[other] += amount * other_amount
    lower = cholesky(matrix)

    fitted = start
    for _ in range(SWEEPS):
        totals = [INERTIA * weight for weight in start]
        for record, game in zip(records, games, strict=True):
            target: float = record.scores[0] - record.scores[1]
            for points, row in reversed(game):
                predicted = float(points)
                for at, amount in row:
                    totals[at] += amount * (target - points)
                    predicted += amount * fitted[at]
                target = LAMBDA * target + (1 - LAMBDA) * predicted
        fitted = solve(lower, totals)
    return Weights({name: fitted[index[name, 0] :][: len(KNOTS)] for name in names})


def main() -> None:
    parser = argparse.ArgumentParser(description="Tune the weights of the Targi bots.")
    parser.add_argument("--generations", type=int, default=5)
    parser.add_argument("--games", type=int, default=300, help="in each generation")
    parser.add_argument("--seed", default="tune")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    parser.add_argument("--weights", type=Path, default=WEIGHTS_FILE, help="read and overwritten")
    options = parser.parse_args()

    weights, records = read_weights(options.weights), list[Record]()
    for generation in range(1, options.generations + 1):
        play = partial(record_game, dict(weights.by_feature), f"{options.seed}:{generation}")
        played = list(in_parallel(play, options.games, options.jobs))
        records += played
        weights = fit(records, weights)
        write_weights(weights, options.weights)
        mean = statistics.fmean(points for record in played for points in record.scores)
        print(f"generation {generation}: the pool scored {mean:.1f} on average", flush=True)


if __name__ == "__main__":
    main()
