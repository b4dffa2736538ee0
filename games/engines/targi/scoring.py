"""Scores and the winner."""

from collections.abc import Sequence
from functools import lru_cache

import msgspec

from games.engines.targi.board import ROW_LENGTH
from games.engines.targi.cards import Power, TribeCard
from games.engines.targi.state import Player, Rows, State

ONE_TYPE_BONUS = 4
FOUR_TYPES_BONUS = 2


class PowerPoints(msgspec.Struct, frozen=True):
    """What a built card's scoring power is worth."""

    card: str
    points: int


class Score(msgspec.Struct, frozen=True):
    """The score if the game ended now: `total` is `tokens` + `printed` + `rows` + `powers`."""

    total: int
    tokens: int
    printed: int
    rows: int
    powers: int
    by_row: tuple[int, ...]
    by_power: tuple[PowerPoints, ...]


def score(player: Player, opponent: Player) -> Score:
    return _score(player.rows, player.points, opponent.built)


@lru_cache(maxsize=1024)
def _score(tableau: Rows, tokens: int, opponent_built: int) -> Score:
    cards = sum(tableau, ())
    by_row = tuple(map(row_bonus, tableau))
    by_power = tuple(
        PowerPoints(card.id, points)
        for card in cards
        if card.power and (points := power_points(card, tableau, opponent_built)) is not None
    )
    printed = sum(card.points for card in cards)
    rows, powers = sum(by_row), sum(item.points for item in by_power)
    return Score(tokens + printed + rows + powers, tokens, printed, rows, powers, by_row, by_power)


def row_bonus(row: Sequence[TribeCard]) -> int:
    if len(row) < ROW_LENGTH:
        return 0
    types = len({card.type for card in row})
    return ONE_TYPE_BONUS if types == 1 else FOUR_TYPES_BONUS if types == ROW_LENGTH else 0


def power_points(card: TribeCard, rows: Rows, opponent_built: int) -> int | None:
    """None for a card whose power never scores."""
    match card.power:
        case Power.POINTS_PER_TWO:
            return sum(other.type == card.of for row in rows for other in row) // 2
        case Power.POINTS_IF_MORE_CARDS:
            return int(sum(map(len, rows)) > opponent_built)
        case Power.POINTS_IF_TEN_CARDS:
            return int(sum(map(len, rows)) >= 10)
        case Power.MIXED_ROWS_SCORE_4:
            return 2 * min(2, sum(row_bonus(row) == FOUR_TYPES_BONUS for row in rows))
        case Power.POINTS_IF_ROW_END:
            return 2 * any(card in row[ROW_LENGTH - 1 :] for row in rows)
    return None


def totals(state: State) -> tuple[int, int]:
    one, two = state.players
    return score(one, two).total, score(two, one).total


def winners(state: State) -> tuple[int, ...]:
    """The higher score wins, then more gold, then more goods. A draw has no winner."""
    one, two = (
        (total, player.gold, sum(player.goods))
        for total, player in zip(totals(state), state.players, strict=True)
    )
    return () if one == two else (1,) if one > two else (2,)
