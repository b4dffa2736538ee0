"""The features' weights, by the number of rounds left.

`weights.json`, which `tuning` fits, has a weight at each of a few knots, with straight lines
between them. `master.json`, which `training` fits, has one for each number from 1 to 11.
"""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import pairwise
from math import fsum
from pathlib import Path
from statistics import fmean
from typing import Final

from bots.players.targi.features import Features
from games.engines.targi.board import ROUNDS

KNOTS: Final = (1, 2, 4, 7, 11)
WEIGHTS_FILE: Final = Path(__file__).with_name("weights.json")
MASTER_FILE: Final = WEIGHTS_FILE.with_name("master.json")


def blend(rounds_left: int) -> list[tuple[int, float]]:
    """The knots that make up the weights for so many rounds left, and their shares."""
    if rounds_left in KNOTS:
        return [(KNOTS.index(rounds_left), 1.0)]
    for at, (low, high) in enumerate(pairwise(KNOTS)):
        if low < rounds_left < high:
            share = (rounds_left - low) / (high - low)
            return [(at, 1 - share), (at + 1, share)]
    return []


class Weights:
    def __init__(self, by_feature: Mapping[str, Sequence[float]]) -> None:
        self.by_feature = by_feature
        self._by_rounds_left = [defaultdict[str, float](float) for _ in range(ROUNDS)]
        for rounds_left, weights in enumerate(self._by_rounds_left):
            for name, knots in by_feature.items():
                if len(knots) == len(KNOTS):
                    weights[name] = fsum(knots[at] * share for at, share in blend(rounds_left))
                elif rounds_left:
                    weights[name] = knots[rounds_left - 1]

    def weigh(self, features: Features, rounds_left: int) -> float:
        weights, total = self._by_rounds_left[rounds_left], 0.0
        for name, amount in features:
            total += weights[name] * amount
        return total

    def at(self, rounds_left: int) -> dict[str, float]:
        return {name: self._by_rounds_left[rounds_left][name] for name in self.by_feature}

    def changed(self, rounds_left: int, weights: Mapping[str, float]) -> "Weights":
        """A copy with other weights for so many rounds left."""
        rounds = [weights if left == rounds_left else self.at(left) for left in range(1, ROUNDS)]
        names = {*self.by_feature, *weights}
        return Weights({name: [each.get(name, 0.0) for each in rounds] for name in sorted(names)})


def read_weights(path: Path) -> Weights:
    return Weights(json.loads(path.read_bytes()))


def write_weights(weights: Weights, path: Path) -> None:
    lines = [
        f'  "{name}": {json.dumps([round(weight, 3) for weight in knots])}'
        for name, knots in sorted(weights.by_feature.items())
    ]
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n")


@cache
def tuned_weights() -> Weights:
    return read_weights(WEIGHTS_FILE)


@cache
def master_weights() -> Weights:
    return read_weights(MASTER_FILE)


@cache
def coach_weights() -> Weights:
    """Halfway between `hard` and `master`, so that what either would play is rarely a mistake."""
    both = tuned_weights(), master_weights()
    rounds = [[each.at(rounds_left) for each in both] for rounds_left in range(1, ROUNDS)]
    return Weights(
        {
            name: [fmean(each.get(name, 0.0) for each in pair) for pair in rounds]
            for name in sorted({*both[0].by_feature, *both[1].by_feature})
        }
    )
