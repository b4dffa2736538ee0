"""The most that one player can make of a turn, given their figures and markers.

The plan takes all goods first, then builds and reserves in every order, trading for what is
missing, and sells last. Goods of choice stay unnamed until something needs them.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Final, NamedTuple, TypeVar

from bots.players.targi import stages, stores
from bots.players.targi.purses import GOLD, ONE_GOOD, WILD, Purse, pack, unpack
from bots.players.targi.stages import ALL_POWERS, GOOD_IF_NONE, Cards, Stages
from bots.players.targi.tableau import Outlook, Tableau, tableau
from games.engines.targi import board
from games.engines.targi.cards import Card, GoodsCard, Power, TribeCard
from games.engines.targi.state import Player, Rows, State

_TOOLS: Final = {
    board.TRADER: stores.TRADER,
    board.SILVERSMITH: stores.SILVERSMITH,
    board.NOBLE: stages.NOBLE,
    board.EXPANSION: stages.EXPANSION,
}
_SWAP_ONE_FOR_ONE: Final = Power.SWAP_ONE_FOR_ONE.value
# Like a draw by the Caravan, this lists a purse, points and their chance.
_NO_DRAW: Final = [(0, 0, 1.0)]

C = TypeVar("C", GoodsCard, TribeCard)


class _Haul(NamedTuple):
    """What some centre cards offer."""

    purse: Purse
    points: int
    cards: Cards


def unseen(state: State, kind: type[C]) -> list[C]:
    """The goods cards or the tribe cards that a draw might bring."""
    hidden: list[Card] = [*state.goods_deck, *state.tribe_deck]
    hidden += [state.centre[cell - 1] for cell in board.members(state.face_down)]
    return [card for card in hidden if isinstance(card, kind)]


class Planner:
    """Plans for one player in one round. `state` is a sample: only its public part is read."""

    def __init__(
        self,
        state: State,
        player: Player,
        outlook: Outlook,
        draws: Sequence[TribeCard],
        goods_draws: Sequence[GoodsCard] = (),
    ) -> None:
        """`draws` stand for a draw by Tribal Expansion, and `goods_draws` for one by the Caravan.

        Without `goods_draws`, the Caravan counts as one good of choice.
        """
        stores.trim_stores()
        self.player, self.outlook, self.draws = player, outlook, draws
        self.centre = state.centre
        shown = [card for at, card in enumerate(self.centre, 1) if not state.face_down >> at & 1]
        self.rows = tableau(player.rows, outlook, frozenset(shown))
        self._stages = Stages(draws)
        # Stages that differ only in a power that is nowhere in sight would be planned twice.
        in_sight = (*sum(player.rows, ()), player.reserved, state.drawn, *shown, *draws)
        powers = {card.power for card in in_sight if isinstance(card, TribeCard)}
        self._useful = ALL_POWERS if Power.GOOD_IF_NONE in powers else stages.HAND_POWER
        self._tableaus: dict[Rows, Tableau] = {player.rows: self.rows}
        self._hauls: dict[int, _Haul] = {}
        goods = sorted(goods_draws, key=lambda card: card.id)
        counts = Counter(goods).items()
        self._caravan = [(_gives(card), card.points, count / len(goods)) for card, count in counts]

    def turn(
        self,
        player: Player,
        figures: int,
        markers: int,
        wild: int = 0,
        open_powers: int = ALL_POWERS,
        extras_taken: frozenset[int] = frozenset(),
    ) -> float:
        """The tribe's worth after using these. The Fata Morgana is for the caller to try."""
        rows = self.rows if player.rows is self.player.rows else self._tableau(player.rows)
        purse, tools = _borders(figures)
        purse += pack(player.goods, player.gold, player.gold_on_card, wild)
        tools |= open_powers & self._useful
        haul, points, cards = self._hauls.get(markers) or self._haul(markers)
        draws = self._caravan if figures >> board.CARAVAN & 1 else _NO_DRAW
        if not draws:
            purse, draws = purse + WILD, _NO_DRAW
        extras = rows.extra_goods - extras_taken if extras_taken else rows.extra_goods
        swaps = tools & stores.TRADER and _SWAP_ONE_FOR_ONE in rows.powers
        # By whether a goods card has given a good, which closes `good_if_none`.
        found: list[stages.Stage | None] = [None, None]
        total = float(player.points + points)
        for drawn, drawn_points, odds in draws:
            gained = haul + drawn
            gave = gained >= WILD or gained % GOLD > 0
            stage = found[gave]
            if stage is None:
                still_open = tools & ~GOOD_IF_NONE if gave else tools
                stage = found[gave] = self._stages.at(rows, player.reserved, cards, still_open)
            held = purse + (_with_extras(gained, extras) if extras else gained)
            if swaps:
                held += sum(unpack(held)[0]) * WILD - held % GOLD
            base, worths, gift = stage
            total += odds * (drawn_points + base + worths[held + gift])
        return total

    def _tableau(self, rows: Rows) -> Tableau:
        if rows not in self._tableaus:
            self._tableaus[rows] = self.rows.laid_out(rows)
        return self._tableaus[rows]

    def _haul(self, markers: int) -> _Haul:
        marked = [self.centre[cell - 1] for cell in board.members(markers)]
        goods = [card for card in marked if isinstance(card, GoodsCard)]
        haul = self._hauls[markers] = _Haul(
            sum(map(_gives, goods)),
            sum(card.points for card in goods),
            tuple(card for card in marked if isinstance(card, TribeCard)),
        )
        return haul


@cache
def _borders(figures: int) -> tuple[Purse, int]:
    """The goods and the tools that these figures give. There are fewer than 300 such sets."""
    borders = board.members(figures)
    goods = sum(
        ONE_GOOD[board.BORDER_GOODS[each]] for each in borders if each in board.BORDER_GOODS
    )
    return goods, sum(_TOOLS.get(each, 0) for each in borders)


def _gives(card: GoodsCard) -> Purse:
    return pack(card.goods, card.gold, wild=card.choice)


def _with_extras(gained: Purse, extras: frozenset[int]) -> Purse:
    """What goods cards give to the owner of `extra_good` for each of `extras`."""
    goods = unpack(gained)[0]
    for good in sorted(extras):
        if goods[good]:
            gained += ONE_GOOD[good]
        elif gained >= WILD:
            gained += 2 * ONE_GOOD[good] - WILD
    return gained
