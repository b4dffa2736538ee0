"""Goods cards and tribe cards: the content's form, and the tables that play runs on."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Final

import msgspec

from games.engines.targi.actions import Discard, Reserve
from games.engines.targi.goods import Stock

TYPES: Final = ("camel_rider", "camp", "oasis", "targia", "well")


class Power(StrEnum):
    POINTS_PER_TWO = "points_per_two"
    POINTS_IF_MORE_CARDS = "points_if_more_cards"
    POINTS_IF_TEN_CARDS = "points_if_ten_cards"
    MIXED_ROWS_SCORE_4 = "mixed_rows_score_4"
    POINTS_IF_ROW_END = "points_if_row_end"
    CHEAPER_TYPE = "cheaper_type"
    CHEAPER_AT_NOBLE = "cheaper_at_noble"
    RAID_EXEMPT = "raid_exempt"
    POINT_AFTER_RAID = "point_after_raid"
    SHARE_ROBBER_CARD = "share_robber_card"
    EXTRA_GOOD = "extra_good"
    GOOD_IF_NONE = "good_if_none"
    PLAY_HAND_FOR_EXTRA_GOOD = "play_hand_for_extra_good"
    SWAP_ONE_FOR_ONE = "swap_one_for_one"
    GOLD_ON_CARD = "gold_on_card"
    GOODS_PER_TWO_CARDS = "goods_per_two_cards"
    GOODS_PER_TWO_GAPS = "goods_per_two_gaps"
    PICK_REWARD = "pick_reward"
    MOVE_TWO_CARDS = "move_two_cards"
    OPPONENT_TWO_FIGURES = "opponent_two_figures"


def power_key(power: Power, of: str | None = None) -> str:
    """How a power is listed in `Player.powers`: with the type or good that it is about."""
    return f"{power}:{of}" if of else power.value


class _Counts(msgspec.Struct, forbid_unknown_fields=True):
    dates: int = 0
    salt: int = 0
    pepper: int = 0
    gold: int = 0
    points: int = 0
    choice: int = 0


class _GoodsEntry(msgspec.Struct, forbid_unknown_fields=True):
    id: str
    copies: int
    gives: _Counts


class _TribeEntry(msgspec.Struct, forbid_unknown_fields=True):
    id: str
    type: str
    costs: list[_Counts]
    points: int
    power: Power | None = None
    of: str | None = None


class _Content(msgspec.Struct, forbid_unknown_fields=True):
    goods: list[_GoodsEntry]
    tribes: list[_TribeEntry]


@dataclass(frozen=True, slots=True, eq=False)
class GoodsCard:
    id: str
    copies: int
    goods: Stock
    gold: int
    points: int
    choice: int


@dataclass(frozen=True, slots=True, eq=False)
class TribeCard:
    id: str
    type: str
    costs: tuple[tuple[Stock, int], ...]
    """Goods and gold. Any one of them pays for the card."""
    points: int
    power: Power | None
    of: str | None
    discounted_by: str = field(repr=False)
    reserve: Reserve = field(repr=False)
    discard: Discard = field(repr=False)


Card = GoodsCard | TribeCard


class Cards:
    """One content's cards by id. Each exists once, so cards compare by identity."""

    def __init__(self, content: Any) -> None:
        entries = msgspec.convert(content, _Content)
        self.goods = {entry.id: _goods_card(entry) for entry in entries.goods}
        self.tribes = {entry.id: _tribe_card(entry) for entry in entries.tribes}
        self.goods_deck = tuple(card for card in self.goods.values() for _ in range(card.copies))
        self.tribe_deck = tuple(self.tribes.values())

    def find(self, card_id: str) -> Card:
        return self.tribes.get(card_id) or self.goods[card_id]


def _stock(counts: _Counts) -> Stock:
    return counts.dates, counts.salt, counts.pepper


def _goods_card(entry: _GoodsEntry) -> GoodsCard:
    gives = entry.gives
    return GoodsCard(entry.id, entry.copies, _stock(gives), gives.gold, gives.points, gives.choice)


def _tribe_card(entry: _TribeEntry) -> TribeCard:
    return TribeCard(
        id=entry.id,
        type=entry.type,
        costs=tuple((_stock(cost), cost.gold) for cost in entry.costs),
        points=entry.points,
        power=entry.power,
        of=entry.of,
        discounted_by=power_key(Power.CHEAPER_TYPE, entry.type),
        reserve=Reserve(entry.id),
        discard=Discard(entry.id),
    )
