"""What goods and gold are worth when a turn ends, after the best trades, sale and raid payment."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Final, NamedTuple

from bots.players.targi import features
from bots.players.targi.purses import GOLD, ONE_GOOD, STORED, WILD, Purse, pack, unpack
from bots.players.targi.weights import Weights
from games.engines.targi import board
from games.engines.targi.goods import Stock, minus, mixes_from, only, plus

TRADER: Final = 1
SILVERSMITH: Final = 2
VISITS: Final = TRADER | SILVERSMITH
# In points, what a gold is worth at the end, when all it can do is break a tie.
TIE_BREAK: Final = 0.02

# Stores are shared by all the games of a process, until they hold this many worths between them.
MOST_WORTHS: Final = 300_000


class Terms(NamedTuple):
    """All that the worth of a purse depends on."""

    weights: Weights
    rounds_left: int
    raid: board.Raid | None
    exempt: bool
    point_after_raid: bool
    haste: int
    needs: tuple[str, ...]


class Worths(dict[Purse, float]):
    """A worth for every purse, worked out when it is first looked up."""

    __slots__ = ("_work_out",)

    def __init__(self, work_out: Callable[[Purse], float]) -> None:
        self._work_out = work_out

    def __missing__(self, purse: Purse) -> float:
        worth = self[purse] = self._work_out(purse)
        return worth


class Stores:
    def __init__(self, terms: Terms) -> None:
        self.terms = terms
        self.after = [Worths(partial(self._worth, visits)) for visits in range(VISITS + 1)]
        """By the visits that are still open."""
        self.kept = Worths(self._kept)
        """What is carried into the next round, or into the tie-break."""

    def __len__(self) -> int:
        return sum(map(len, self.after), len(self.kept))

    def _worth(self, visits: int, purse: Purse) -> float:
        worths = self.after[visits]
        if purse >= WILD:
            return max([worths[purse - WILD + good] for good in ONE_GOOD])
        if visits & TRADER:
            traded = [worths[purse + change] for change in _trades(purse % GOLD)]
            return max([self.after[visits ^ TRADER][purse], *traded])
        if visits:
            done = self.after[0]
            return max([points + done[purse - sold] for sold, points in _sales(purse % STORED)])
        goods, gold, _, _ = unpack(purse)
        if gold > board.GOLD_LIMIT:
            return worths[purse - GOLD]
        if sum(goods) > board.GOODS_LIMIT:
            return max([worths[purse - mix] for mix in _payments(goods, 1)])
        terms, raid, kept = self.terms, self.terms.raid, self.kept
        untouched = kept[purse]
        if raid is None:
            return untouched
        # Being unable to pay gives the opponent the points, which costs the same lead.
        paid = untouched - raid.points
        if gold >= raid.gold:
            for mix in _payments(goods, raid.goods):
                paid = max(paid, kept[purse - mix - raid.gold * GOLD])
        paid += terms.point_after_raid
        return max(paid, untouched) if terms.exempt else paid

    def _kept(self, purse: Purse) -> float:
        terms = self.terms
        goods, gold, stored, _ = unpack(purse)
        if not terms.rounds_left:
            return TIE_BREAK * gold + 0.001 * sum(goods)
        found = features.of_stores(goods, gold, stored, terms.haste, terms.needs)
        return terms.weights.weigh(found, terms.rounds_left)


_shared: dict[Terms, Stores] = {}


def stores(terms: Terms) -> Stores:
    found = _shared.get(terms)
    if found is None:
        found = _shared[terms] = Stores(terms)
    return found


def trim_stores() -> None:
    """Forget the oldest stores while there are too many worths."""
    known = list(_shared.items())
    surplus = sum(len(each) for _, each in known) - MOST_WORTHS
    for terms, each in known:
        if surplus <= 0:
            return
        surplus -= len(each)
        _shared.pop(terms, None)


@lru_cache(maxsize=4096)
def trades(goods: Stock, rate: int) -> list[tuple[Stock, int]]:
    """The goods left and the gold bought by each single trade."""
    found = []
    for give, held in enumerate(goods):
        if held >= rate:
            rest = minus(goods, only(give, rate))
            found += [(plus(rest, only(get)), 0) for get in range(3) if get != give]
        if held >= board.GOODS_PER_GOLD:
            found.append((minus(goods, only(give, board.GOODS_PER_GOLD)), 1))
    return found


@lru_cache(maxsize=4096)
def _trades(goods: Purse) -> list[Purse]:
    """What each single trade adds to a purse with these goods."""
    return [pack(left, gold) - goods for left, gold in trades(unpack(goods)[0], 2)]


@lru_cache(maxsize=4096)
def _sales(purse: Purse) -> list[tuple[Purse, int]]:
    """What each sale takes and the points that it gives, starting with no sale."""
    goods, gold, _, _ = unpack(purse)
    found = [(0, 0)]
    for one, held in zip(ONE_GOOD, goods, strict=True):
        found += [(one * n, points) for n, points in board.GOODS_SALES.items() if n <= held]
    return found + [(GOLD * n, points) for n, points in board.GOLD_SALES.items() if n <= gold]


@lru_cache(maxsize=4096)
def _payments(goods: Stock, count: int) -> list[Purse]:
    return [pack(mix) for mix in mixes_from(goods, count)]
