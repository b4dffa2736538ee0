"""Fits `weights.json` to matches that the evaluation plays against itself.

    python -m bots.players.target_rich.tuning

The first generation is played with `medium`'s evaluation, and each later one with the weights so
far. The fit is a logistic regression on TD(lambda) targets, over the last two generations.
"""

import argparse
import json
import os
from array import array
from collections.abc import Sequence
from functools import partial
from itertools import accumulate
from operator import mul
from pathlib import Path
from random import Random
from typing import NamedTuple

from bots.players.arena import in_parallel
from bots.players.regression import cholesky, solve
from bots.players.table import seeded_setup
from bots.players.target_rich.appraisal import Sense, sense_of
from bots.players.target_rich.chances import (
    HP_A_LOGIT,
    WEIGHTS_FILE,
    Fitted,
    chance_at,
    team_that_played,
)
from bots.players.target_rich.features import GROUPS, Survey
from bots.players.target_rich.levels import MEDIUM
from bots.players.target_rich.planning import Effort
from bots.players.target_rich.playout import act, finish_turn
from games.engines.registry import builtin_engine
from games.engines.target_rich import turn
from games.engines.target_rich.game import GAME
from games.engines.target_rich.state import TIEBREAK, State

# Without some poor moves, the fit would never see what they cost.
RANDOM_MOVES = 0.12
# Few matches last until a usual round limit, so some are given an early one.
EARLY_LIMITS = 0.12
LAMBDA = 0.6
RIDGE = 10.0
SWEEPS = 30
CURVATURE_FROM_EVERY = 3

*_STARTS, SIZE = accumulate(map(len, GROUPS.values()), initial=0)
STARTS = dict(zip(GROUPS, _STARTS, strict=True))


class Record(NamedTuple):
    """A match from team 1's side: the features at the start of each turn, and the result."""

    rows: list[Sequence[float]]
    result: float


def _row(state: State, sense: Sense) -> Sequence[float]:
    team, row = team_that_played(state), [0.0] * SIZE
    for group, values in Survey(state, sense, team).groups():
        for at, value in enumerate(values, STARTS[group]):
            row[at] += value if team == 1 else -value
    return array("f", row)


def record_match(effort: Effort, seed: str, number: int) -> Record:
    name = f"{seed}:{number}"
    state, rng = builtin_engine(GAME.id).start(seeded_setup(GAME, name)), Random(name)
    sense, rows = sense_of(state.lineup), []
    if rng.random() < EARLY_LIMITS:
        state.last_round = rng.randint(3, 8)
    while state.phase < TIEBREAK:
        rows.append(_row(state, sense))
        if rng.random() < RANDOM_MOVES and (moves := turn.moves(state)):
            act(state, sense, state.active, rng.choice(moves))
        finish_turn(state, sense, effort)
    return Record(rows, float(state.winner == 1) if state.winner else 0.5)


def fit(records: Sequence[Record], weights: list[float]) -> list[float]:
    """Newton's method, with one curvature for all steps: that of even chances, the largest."""
    rows = [row for record in records for row in record.rows]
    columns = [array("f", [row[at] for row in rows]) for at in range(SIZE)]
    some = [list(column[::CURVATURE_FROM_EVERY]) for column in columns]
    curvature = [
        [sum(map(mul, one, other)) * CURVATURE_FROM_EVERY / 4 for other in some[: at + 1]]
        for at, one in enumerate(some)
    ]
    for line in curvature:
        line[-1] += RIDGE
    lower = cholesky(curvature)
    for _ in range(SWEEPS):
        errors = [error for record in records for error in _errors(record, weights)]
        slope = [
            HP_A_LOGIT * sum(map(mul, column, errors)) - RIDGE * weight
            for column, weight in zip(columns, weights, strict=True)
        ]
        weights = [a + b for a, b in zip(weights, solve(lower, slope), strict=True)]
    return weights


def _errors(record: Record, weights: Sequence[float]) -> list[float]:
    target, errors = record.result, []
    for row in reversed(record.rows):
        chance = chance_at(sum(map(mul, weights, row)))
        errors.append(target - chance)
        target = LAMBDA * target + (1 - LAMBDA) * chance
    return errors[::-1]


def by_name(weights: Sequence[float]) -> dict[str, dict[str, float]]:
    return {
        group: {name: round(weights[at], 3) for at, name in enumerate(names, STARTS[group])}
        for group, names in GROUPS.items()
    }


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit Target Rich's evaluation from nothing.")
    parser.add_argument("--generations", type=int, default=2)
    parser.add_argument("--games", type=int, default=2000, help="in each generation")
    parser.add_argument("--seed", default="tune")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    parser.add_argument("--weights", type=Path, default=WEIGHTS_FILE, help="overwritten")
    options = parser.parse_args()

    effort, weights, earlier = MEDIUM, [0.0] * SIZE, list[Record]()
    for generation in range(1, options.generations + 1):
        play = partial(record_match, effort, f"{options.seed}:{generation}")
        records = list(in_parallel(play, options.games, options.jobs))
        weights, earlier = fit(earlier + records, weights), records
        options.weights.write_text(json.dumps(by_name(weights), indent=2) + "\n")
        effort = MEDIUM._replace(judge=Fitted(by_name(weights)), recycles=2)
        print(f"generation {generation}: {sum(len(r.rows) for r in records)} turns", flush=True)


if __name__ == "__main__":
    main()
