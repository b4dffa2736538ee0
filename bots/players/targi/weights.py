"""The features' weights, which `tuning` fits and `weights.json` keeps.

Each feature has a weight at a few numbers of rounds left, with straight lines between them.
"""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import pairwise
from math import fsum
from pathlib import Path
from typing import Final

from bots.players.targi.features import Features
from games.engines.targi.board import ROUNDS

KNOTS: Final = (1, 2, 4, 7, 11)
WEIGHTS_FILE: Final = Path(__file__).with_name("weights.json")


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
                weights[name] = fsum(knots[at] * share for at, share in blend(rounds_left))

    def weigh(self, features: Features, rounds_left: int) -> float:
        weights, total = self._by_rounds_left[rounds_left], 0.0
        for name, amount in features:
            total += weights[name] * amount
        return total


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
