"""The little linear algebra that fitting weights needs, which is not worth a dependency."""

from collections.abc import Sequence
from operator import mul

from bots.players.analysis import win_chance

NEWTON_STEPS = 12
# Keeps a weight finite when its term is always zero, or never wrong.
RIDGE = 0.01


def cholesky(matrix: list[list[float]]) -> list[list[float]]:
    """The factor of a symmetric matrix. Both are given as lower triangles."""
    lower: list[list[float]] = []
    for line in matrix:
        row: list[float] = []
        for entry, above in zip(line, lower, strict=False):
            row.append((entry - sum(map(mul, row, above))) / above[-1])
        lower.append([*row, (line[-1] - sum(map(mul, row, row))) ** 0.5])
    return lower


def solve(lower: list[list[float]], totals: list[float]) -> list[float]:
    """The vector that the matrix with this Cholesky factor turns into `totals`."""
    found: list[float] = []
    for row, total in zip(lower, totals, strict=True):
        found.append((total - sum(map(mul, row, found))) / row[-1])
    for at in reversed(range(len(found))):
        found[at] /= lower[at][at]
        for other in range(at):
            found[other] -= lower[at][other] * found[at]
    return found


def fit_odds(evidence: Sequence[Sequence[float]], results: Sequence[float]) -> list[float]:
    """Logistic regression. A result is 1 for a win, 0 for a loss and a half for a draw."""
    odds = [0.0] * len(evidence[0])
    for _ in range(NEWTON_STEPS):
        slope = [-RIDGE * weight for weight in odds]
        curvature = [[0.0] * at + [RIDGE] for at in range(len(odds))]
        for terms, result in zip(evidence, results, strict=True):
            chance = win_chance(odds, terms)
            for at, term in enumerate(terms):
                slope[at] += term * (result - chance)
                for other in range(at + 1):
                    curvature[at][other] += term * terms[other] * chance * (1 - chance)
        step = solve(cholesky(curvature), slope)
        odds = [weight + change for weight, change in zip(odds, step, strict=True)]
    return odds
