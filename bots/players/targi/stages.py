"""The choices within a turn once its goods are taken: what to build and reserve, in which order.

Which choices are open does not depend on the purse. So a stage lists them once, and then values
any number of purses, which is what makes planning hundreds of sets of figures affordable.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Final

from bots.players.targi.features import goods_from_building
from bots.players.targi.purses import GOLD, STORED, TOP_BITS, WILD, Purse, after_shortfall, pack
from bots.players.targi.stores import TRADER, VISITS
from bots.players.targi.tableau import Tableau
from games.engines.targi.actions import Source
from games.engines.targi.cards import Power, TribeCard
from games.engines.targi.powers import REWARD_GOODS
from games.engines.targi.prices import price_table

# What is still open in a turn, as bits beside `TRADER` and `SILVERSMITH`.
NOBLE: Final = 4
EXPANSION: Final = 8
HAND_POWER: Final = 16
GOOD_IF_NONE: Final = 32
ALL_POWERS: Final = HAND_POWER | GOOD_IF_NONE

_GOOD_IF_NONE: Final = Power.GOOD_IF_NONE.value
_PLAY_HAND: Final = Power.PLAY_HAND_FOR_EXTRA_GOOD.value
_CHEAPER_AT_NOBLE: Final = Power.CHEAPER_AT_NOBLE.value

Cards = tuple[TribeCard, ...]
Stage = tuple[float, Mapping[Purse, float], Purse]
"""With `(base, worths, gift)`, a purse is worth `base + worths[purse + gift]`."""


class Stages:
    def __init__(self, draws: Sequence[TribeCard]) -> None:
        self.draws = draws
        self._known: dict[tuple[Tableau, TribeCard | None, Cards, int], Stage] = {}

    def at(self, rows: Tableau, hand: TribeCard | None, cards: Cards, tools: int) -> Stage:
        """With these rows, this card in hand, these marked cards and these tools still unused."""
        plays_hand = hand and (tools & NOBLE or (tools & HAND_POWER and _PLAY_HAND in rows.powers))
        if not (cards or plays_hand or (tools & EXPANSION and self.draws)):
            return _end(rows, hand, tools)
        key = rows, hand, cards, tools
        stage = self._known.get(key)
        if stage is None:
            stage = self._known[key] = 0.0, self._choice(rows, hand, cards, tools), 0
        return stage

    def _choice(self, rows: Tableau, hand: TribeCard | None, cards: Cards, tools: int) -> "_Best":
        if not (tools & EXPANSION and self.draws):
            steps = [_end(rows, hand, tools)]
        elif cards:
            steps = [self.at(rows, hand, (), tools)]
        else:
            steps = [(0.0, _Draw(self, rows, hand, tools ^ EXPANSION), 0)]
        builds = []
        for at, card in enumerate(cards):
            rest = cards[:at] + cards[at + 1 :]
            builds.append(_Build(self, rows, card, "centre", hand, rest, tools))
            if hand is None:
                steps.append(self.at(rows, card, rest, tools))
        if hand and tools & NOBLE:
            steps.append(self.at(rows, None, cards, tools ^ NOBLE))
            builds.append(_Build(self, rows, hand, "noble", None, cards, tools ^ NOBLE))
        if hand and tools & HAND_POWER and _PLAY_HAND in rows.powers:
            builds.append(_Build(self, rows, hand, "hand", None, cards, tools ^ HAND_POWER))
        return _Best(steps, [] if rows.full else builds)


def _end(rows: Tableau, hand: TribeCard | None, tools: int) -> Stage:
    gift = WILD if tools & GOOD_IF_NONE and _GOOD_IF_NONE in rows.powers else 0
    return rows.holding(hand), rows.stores(hand).after[tools & VISITS], gift


class _Build:
    """Building one card next. What follows is worked out once some purse can pay for it."""

    __slots__ = (
        "_card",
        "_cards",
        "_hand",
        "_next",
        "_prices",
        "_rows",
        "_stages",
        "_tools",
        "_trader",
    )

    def __init__(
        self,
        stages: Stages,
        rows: Tableau,
        card: TribeCard,
        source: Source,
        hand: TribeCard | None,
        cards: Cards,
        tools: int,
    ) -> None:
        powers = rows.powers
        at_noble = source == "noble" and _CHEAPER_AT_NOBLE in powers
        self._prices = _prices(card, source, (card.discounted_by in powers) + at_noble)
        # A drawn card must be settled at once, with no visit to the Trader in between.
        self._trader = tools & TRADER if source != "expansion" else 0
        self._stages, self._rows, self._card = stages, rows, card
        self._hand, self._cards, self._tools = hand, cards, tools
        self._next: Sequence[Stage] = ()

    def better(self, best: float, purse: Purse) -> float:
        """The better of `best` and building the card."""
        for price in self._prices[purse & STORED > 0]:
            if (purse + TOP_BITS - price) & TOP_BITS == TOP_BITS:
                remainders: tuple[Purse, ...] = (purse - price,)
            elif self._trader or purse >= WILD:
                remainders = after_shortfall(purse, price, self._trader)
            else:
                continue
            for left in remainders:
                for base, worths, gift in self._next or self._follow():
                    worth = base + worths[left + gift]
                    if worth > best:
                        best = worth
        return best

    def _follow(self) -> Sequence[Stage]:
        grown = self._rows.adding(self._card)
        base, worths, gift = self._stages.at(grown, self._hand, self._cards, self._tools)
        rewards = _rewards(self._card, grown.built)
        self._next = [(base + points, worths, gift + reward) for reward, points in rewards]
        return self._next


class _Best(dict[Purse, float]):
    """The best of some steps that cost nothing and some builds."""

    __slots__ = ("_builds", "_steps")

    def __init__(self, steps: list[Stage], builds: list[_Build]) -> None:
        self._steps, self._builds = steps, builds

    def __missing__(self, purse: Purse) -> float:
        best = -1e9
        for base, worths, gift in self._steps:
            worth = base + worths[purse + gift]
            if worth > best:
                best = worth
        for build in self._builds:
            best = build.better(best, purse)
        self[purse] = best
        return best


class _Draw(dict[Purse, float]):
    """The mean over the draws of Tribal Expansion, each built, reserved or discarded."""

    __slots__ = ("_discarded", "_uses")

    def __init__(self, stages: Stages, rows: Tableau, hand: TribeCard | None, tools: int) -> None:
        self._discarded = stages.at(rows, hand, (), tools)
        self._uses = [
            (
                self._discarded if hand else stages.at(rows, card, (), tools),
                _Build(stages, rows, card, "expansion", hand, (), tools),
            )
            for card in (() if rows.full else stages.draws)
        ]

    def __missing__(self, purse: Purse) -> float:
        base, worths, gift = self._discarded
        without, total = base + worths[purse + gift], 0.0
        for (base, worths, gift), build in self._uses:
            reserved = base + worths[purse + gift]
            total += build.better(reserved if reserved > without else without, purse)
        mean = self[purse] = total / len(self._uses) if self._uses else without
        return mean


@lru_cache(maxsize=1024)
def _prices(card: TribeCard, source: Source, discount: int) -> tuple[list[Purse], ...]:
    """Without gold on a card, and with it."""
    return tuple(
        [pack(*price[:3]) for price in price_table(card, source, discount, stored)]
        for stored in (0, 1)
    )


def _rewards(card: TribeCard, built: int) -> list[tuple[Purse, int]]:
    """What a card's power can add to the purse and to the points when it is built."""
    match card.power:
        case None:
            return [(0, 0)]
        case "gold_on_card":
            return [(STORED, 0)]
        case "pick_reward":
            return [(REWARD_GOODS * WILD, 0), (GOLD, 0), (0, 1)]
    return [(goods_from_building(card, built) * WILD, 0)]
