"""Fits `master.json` by fitted value iteration, from the last round back to the second.

    python -m bots.players.targi.training --positions 400 --seed train

A round's weights are fitted to the leads that searching that round promises, and the search judges
its outcomes by the weights just fitted for the round after. So no game has to be played to its end,
and the luck of later rounds, which swamps a fit to results, never enters.
"""

import argparse
import statistics
from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Final, NamedTuple

from bots.players.regression import cholesky, solve
from bots.players.table import play_game, seeded_setup
from bots.players.targi.bot import QUICK, Bot
from bots.players.targi.forecast import Forecast, sides_of
from bots.players.targi.placing import Contest
from bots.players.targi.positions import leads, varied
from bots.players.targi.weights import MASTER_FILE, Weights, tuned_weights, write_weights
from games.engines.protocol import Action
from games.engines.registry import builtin_engine, get_game
from games.engines.targi.board import ROUNDS
from games.engines.targi.scoring import totals
from games.engines.targi.state import PLACE, State

# The pull, in positions, toward the weights of the round after. It holds rare features in place.
INERTIA: Final = 40.0
# Some features speak of what a card would gain, which depends on the weights being fitted.
REFITS: Final = 3


class Solved(NamedTuple):
    state: State
    lead: float
    """What seat 1 can expect to gain on seat 2, from here to the end."""


def openings(games: int, seed: str) -> dict[int, list[State]]:
    """By round, how it began in games between quick bots."""
    found: dict[int, list[State]] = {number: [] for number in range(1, ROUNDS + 1)}

    def watch(state: State, seat: int, action: Action) -> None:
        if state.phase == PLACE and not (state.player.figures or state.opponent.figures):
            found[state.round].append(state.clone())

    bots = dict.fromkeys((1, 2), Bot(QUICK, noise=0.5))
    for number in range(games):
        setup = seeded_setup(get_game("targi"), f"{seed}:{number}")
        play_game(builtin_engine("targi"), setup, bots, watch=watch)
    return found


def solved(state: State, weights: Weights) -> list[Solved]:
    """The opening with either player placing first, since the two searches share their plans."""
    other = state.clone()
    other.player, other.opponent = other.opponent, other.player
    other.first_seat = other.player.seat
    sides, (one, two), found = sides_of(state, weights, thorough=False), totals(state), []
    for each in (state, other):
        _, lead = Contest(each, Forecast(each, each.first_seat, sides).placed).best()
        found.append(Solved(each, (lead if each.first_seat == 1 else -lead) - (one - two)))
    return found


def least_squares(
    rows: Sequence[Mapping[str, float]], targets: Sequence[float], prior: Mapping[str, float]
) -> dict[str, float]:
    names = sorted({name for row in rows for name in row}.union(prior))
    index = {name: at for at, name in enumerate(names)}
    matrix = [[0.0] * at + [INERTIA] for at in range(len(names))]
    sums = [INERTIA * prior.get(name, 0.0) for name in names]
    for row, target in zip(rows, targets, strict=True):
        amounts = sorted((index[name], amount) for name, amount in row.items())
        for count, (at, amount) in enumerate(amounts, 1):
            sums[at] += amount * target
            line = matrix[at]
            for other, other_amount in amounts[:count]:
                line[other] += amount * other_amount
    return dict(zip(names, solve(cholesky(matrix), sums), strict=True))


def fit_round(samples: Sequence[Solved], weights: Weights) -> tuple[Weights, float]:
    """These weights with the samples' round fitted, and the standard error of that fit."""
    rounds_left = ROUNDS + 1 - samples[0].state.round
    prior, targets = weights.at(max(1, rounds_left - 1)), [sample.lead for sample in samples]
    weights = weights.changed(rounds_left, prior)
    for _ in range(REFITS):
        rows = [leads(sample.state, weights) for sample in samples]
        weights = weights.changed(rounds_left, least_squares(rows, targets, prior))
    fitted = [weights.weigh(list(row.items()), rounds_left) for row in rows]
    return weights, statistics.pstdev(a - b for a, b in zip(fitted, targets, strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the weights of Targi's master and analyst.")
    parser.add_argument("--games", type=int, default=300, help="from which openings are taken")
    parser.add_argument("--positions", type=int, default=400, help="searched in each round")
    parser.add_argument("--seed", default="train")
    parser.add_argument("--weights", type=Path, default=MASTER_FILE, help="overwritten")
    options = parser.parse_args()

    by_round, weights = openings(options.games, options.seed), tuned_weights()
    for number in range(ROUNDS, 1, -1):
        rng, samples = Random(f"{options.seed}:round {number}"), []
        for _ in range(options.positions):
            samples += solved(varied(rng.choice(by_round[number]), rng), weights)
        weights, error = fit_round(samples, weights)
        print(f"round {number}: the fit is off by {error:.2f} points", flush=True)
    write_weights(weights, options.weights)


if __name__ == "__main__":
    main()
