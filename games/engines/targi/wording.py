"""Names and phrases that labels, events, refusals and the catalogue share."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from games.engines.targi import board
from games.engines.targi.actions import Payment, Rearrange
from games.engines.targi.cards import Card, GoodsCard
from games.engines.targi.goods import GOODS, Amounts, Stock, amounts
from games.engines.targi.state import Rows

BORDER_NAMES: Final = {
    **{border: GOODS[good] for border, good in board.BORDER_GOODS.items()},
    **dict.fromkeys(board.RAIDS, "Raid"),
    board.NOBLE: "Noble",
    board.TRADER: "Trader",
    board.FATA_MORGANA: "Fata Morgana",
    board.SILVERSMITH: "Silversmith",
    board.CARAVAN: "Caravan",
    board.EXPANSION: "Tribal Expansion",
}


def title(name: str) -> str:
    return name.replace("_", " ").title()


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def listed(parts: Sequence[str], joint: str = "and") -> str:
    return f"{', '.join(parts[:-1])} {joint} {parts[-1]}" if len(parts) > 1 else "".join(parts)


def amounts_text(of: Amounts) -> str:
    parts = (
        (of.dates, counted(of.dates, "date")),
        (of.salt, f"{of.salt} salt"),
        (of.pepper, f"{of.pepper} pepper"),
        (of.gold, f"{of.gold} gold"),
        (of.points, counted(of.points, "point")),
    )
    return listed([text for count, text in parts if count]) or "nothing"


@lru_cache(maxsize=1024)
def goods_text(goods: Stock, gold: int = 0, points: int = 0) -> str:
    return amounts_text(amounts(goods, gold, points))


def payment_text(pay: Payment, gold_from_card: int) -> str:
    own = goods_text(pay.stock, pay.gold)
    if not gold_from_card:
        return own
    return "the stored gold" if pay == Payment() else f"{own} plus the stored gold"


def card_name(card: Card) -> str:
    """As a player knows it. Several tribe cards share a name, so say where one lies too."""
    if not isinstance(card, GoodsCard):
        return f"{card.points}-point {title(card.type)}"
    if card.choice:
        return f"{counted(card.choice, 'good')} of choice"
    return goods_text(card.goods, card.gold, card.points)


def a_card(card: Card) -> str:
    return card_name(card) if isinstance(card, GoodsCard) else f"a {card_name(card)}"


def raid_text(border: int) -> str:
    raid = board.RAIDS[border]
    loot = counted(raid.goods, "good") if raid.goods else f"{raid.gold} gold"
    return f"{loot} or {counted(raid.points, 'point')}"


def moves_text(rows: Rows, action: Rearrange) -> str:
    """The cards that a new layout moves and where to. Empty if it moves none."""
    lying = {
        card.id: f"the {title(card.type)} from place {column + 1} of row {row + 1}"
        for row, cards in enumerate(rows)
        for column, card in enumerate(cards)
    }
    return " and ".join(
        f"{lying[card]} to place {column + 1} of row {row + 1}"
        for row, cards in enumerate(action.rows)
        for column, card in enumerate(cards)
        if column >= len(rows[row]) or rows[row][column].id != card
    )
