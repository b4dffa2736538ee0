"""What one played-out turn achieves and another does not, in the game's words."""

from collections.abc import Iterator, Sequence
from enum import IntEnum, auto
from typing import Final, NamedTuple

from bots.players.targi.rehearsal import Turn
from bots.players.targi.tableau import RAID_AFTER
from games.engines.targi import actions, board, scoring
from games.engines.targi.cards import Card, Power, TribeCard
from games.engines.targi.goods import NOTHING, Stock, minus
from games.engines.targi.state import Player, State
from games.engines.targi.wording import BORDER_NAMES, card_name, counted, goods_text, listed, title

_DRAWN: Final = {board.CARAVAN: "a goods card", board.EXPANSION: "a tribe card"}
# Rough worths in points. They only decide which differences are worth a mention.
_GOOD: Final = 0.7
_GOLD: Final = 1.7
_CARD: Final = 2


class Kind(IntEnum):
    """In the order in which a sentence tells them."""

    CARD = auto()
    ROW = auto()
    HOLDINGS = auto()
    DRAW = auto()
    END = auto()
    DENIAL = auto()


class Point(NamedTuple):
    """One thing in favour of a choice. `text` starts with a verb."""

    weight: float
    text: str
    kind: Kind
    by_the_figure: bool = False
    """Whether a border card can be said to do this, as well as the player."""


def gains(
    state: State, turn: Turn, other: Turn | None, border: int | None = None
) -> Iterator[Point]:
    """Without another turn, all that this one achieves. `border` is the placement in question."""
    base = other or Turn(turn.before, turn.before)
    yield from _cards(state, turn, base, border)
    yield from _rows(turn, base.after)
    if (points := turn.after.points - base.after.points) > 0:
        yield _points(turn, points, base.after.points > turn.before.points, border)
    if turn.after.open_rows and state.opponent.open_rows:
        yield from _stores(state, turn, other) if other else _income(state, turn)
    yield from _draws(state, [draw for draw in turn.draws if draw not in base.draws], border)
    if other and state.opponent.open_rows and turn.after.open_rows and not other.after.open_rows:
        yield Point(3, "keep the game going", Kind.END, True)
    elif state.opponent.open_rows and base.after.open_rows and not turn.after.open_rows:
        yield Point(3, "end the game with your twelfth card", Kind.END, True)


def denials(state: State, turn: Turn, other: Turn, own: Turn) -> Iterator[Point]:
    """What the opponent achieves in the other turn and not in this one. `own` is the player's."""

    def denial(weight: float, text: str) -> Point:
        return Point(weight, f"keep {text}", Kind.DENIAL, True)

    bonus = [sum(map(scoring.row_bonus, each.after.rows)) for each in (turn, other)]
    lost = [card for card in other.built if card not in turn.built]
    goods, gold = _more(other.after, turn.after)
    points = other.after.points - turn.after.points
    if turn.after.open_rows and not other.after.open_rows:
        yield denial(5, "your opponent from ending the game")
    elif bonus[1] > bonus[0]:
        yield denial(bonus[1] - bonus[0] + _CARD, "your opponent from finishing a row")
    elif lost:
        card = max(lost, key=lambda card: card.points)
        weight = max(1, 0.8 * (_worth(other.built) - _worth(turn.built)))
        if card is turn.before.reserved:
            yield denial(weight, "your opponent from building their reserved card")
        elif card not in (*own.built, own.after.reserved):
            yield denial(weight, f"{named(state, card)} from your opponent")
    elif points > 0:
        yield denial(_GOOD * points, f"{counted(points, 'point')} from your opponent")
    elif len(turn.built) == len(other.built):
        what = "gold" if gold > 0 else counted(goods, "good")
        yield denial(_GOOD * goods + _GOLD * gold, f"{what} from your opponent")


def named(state: State, card: Card) -> str:
    """By its type alone, unless another card in the centre could be meant."""
    assert isinstance(card, TribeCard)
    if card is state.player.reserved:
        return f"your reserved {title(card.type)}"
    alike = [
        each
        for cell, each in enumerate(state.centre, 1)
        if not state.face_down >> cell & 1 and each is not card
        if isinstance(each, TribeCard) and each.type == card.type
    ]
    if card is not state.drawn and any(each.points == card.points for each in alike):
        return f"the {title(card.type)} in cell {state.centre.index(card) + 1}"
    return f"the {card_name(card) if alike else title(card.type)}"


def border_name(border: int) -> str:
    bare = border in (*board.BORDER_GOODS, board.EXPANSION)
    return BORDER_NAMES[border] if bare else f"the {BORDER_NAMES[border]}"


def surplus(one: Stock, other: Stock) -> Stock:
    dates, salt, pepper = minus(one, other)
    return max(0, dates), max(0, salt), max(0, pepper)


def _worth(cards: Sequence[TribeCard]) -> int:
    return sum(card.points + _CARD for card in cards)


def _names(state: State, cards: Sequence[TribeCard]) -> str:
    return listed([named(state, card) for card in cards])


def _cards(state: State, turn: Turn, other: Turn, border: int | None) -> Iterator[Point]:
    new = [card for card in turn.built if card not in other.built]
    missed = [card for card in other.built if card not in turn.built]
    if new:
        pays = _pays_for(turn, new, border)
        text = f"{'pay for' if pays else 'build'} {_names(state, new)}"
        if len(missed) == len(new) == 1:
            text += f" instead of {_names(state, missed)}"
        yield Point(max(2.5, _worth(new) - _worth(missed) / 2), text, Kind.CARD, pays)
    held, other_held = turn.after.reserved, other.after.reserved
    if state.round == board.ROUNDS:
        return
    if held and held not in (turn.before.reserved, other_held, *other.built):
        yield Point(0.8, f"reserve {named(state, held)} for later", Kind.CARD)
    elif held and held is turn.before.reserved and held not in (other_held, *other.built):
        yield Point(0.6, f"keep {named(state, held)} for later", Kind.CARD)
    elif other_held and not held and other_held not in turn.built:
        was_held = other_held is turn.before.reserved
        yield Point(0.6, "empty your hand" if was_held else "keep your hand free", Kind.HOLDINGS)


def _pays_for(turn: Turn, cards: list[TribeCard], border: int | None) -> bool:
    """Whether these cards take the border card's good, and none of it is left over."""
    good = board.BORDER_GOODS.get(border or 0)
    builds = {a.card: a for a in turn.actions if isinstance(a, actions.Build)}
    if good is None or turn.after.goods[good]:
        return False
    return all(builds[card.id].pay.stock[good] for card in cards)


def _promise(row: Sequence[TribeCard]) -> float:
    """Roughly, how much of a bonus the row has won so far."""
    types = len({card.type for card in row})
    if types == 1:
        return (0, 0, 1, 2.5, 4)[len(row)]
    return (0, 0, 0.4, 1.2, 2)[len(row)] if types == len(row) else 0


def _rows(turn: Turn, other: Player) -> Iterator[Point]:
    player = turn.after

    def shapes(of: Player) -> list[tuple[int, frozenset[str] | None]]:
        types = [frozenset(card.type for card in row) for row in of.rows]
        return [
            (len(row), None if len(kinds) == len(row) else kinds)
            for row, kinds in zip(of.rows, types, strict=True)
        ]

    gain = sum(map(_promise, player.rows)) - sum(map(_promise, other.rows))
    mine, theirs = shapes(player), shapes(other)
    new = [
        row
        for row, shape in zip(player.rows, mine, strict=True)
        if mine.count(shape) > theirs.count(shape) and row not in turn.before.rows and _promise(row)
    ]
    if gain <= 0:
        layouts = [
            sorted(sorted(card.id for card in row) for row in of.rows) for of in (player, other)
        ]
        if layouts[0] != layouts[1] and {*sum(player.rows, ())} == {*sum(other.rows, ())}:
            yield Point(0.15, "keep better chances of a row bonus", Kind.ROW)
        return
    if not new:
        yield Point(gain, "avoid spoiling a row", Kind.ROW, True)
        return
    row = max(new, key=_promise)
    alike = len({card.type for card in row}) == 1
    kinds = f"{title(row[0].type)}s".replace("Oasiss", "Oases")
    if bonus := scoring.row_bonus(row):
        text = f"finish your row of {kinds if alike else 'four types'}"
        yield Point(bonus + 1, text, Kind.ROW, True)
    else:
        count = "two" if len(row) == 2 else "three"
        text = f"line up {count} {kinds if alike else 'different types'} in a row"
        yield Point(gain, text, Kind.ROW)


def _draws(state: State, draws: list[int], border: int | None) -> Iterator[Point]:
    if now := [_DRAWN[draw] for draw in draws if border in (None, draw)]:
        yield Point(1.2 * len(now), f"draw {listed(now)}", Kind.DRAW, border is not None)
    elif later := [border_name(draw) for draw in draws if not state.player.figures >> draw & 1]:
        yield Point(len(later), f"use {listed(later)} too", Kind.DRAW)


def _sells(turn: Turn) -> bool:
    return any(isinstance(action, actions.Sell) for action in turn.actions)


def _points(turn: Turn, points: int, more: bool, border: int | None) -> Point:
    sells = _sells(turn)
    text = f"earn {counted(points, 'more point' if more else 'point')}"
    if sells and border != board.SILVERSMITH:
        text += " at the Silversmith"
    return Point(points, text, Kind.HOLDINGS, sells and border == board.SILVERSMITH)


def _kept(player: Player) -> tuple[int, int]:
    return min(sum(player.goods), board.GOODS_LIMIT), min(player.gold, board.GOLD_LIMIT)


def _more(player: Player, other: Player) -> tuple[int, int]:
    """How many more goods, and how much more gold, the player can keep."""
    (goods, gold), (other_goods, other_gold) = _kept(player), _kept(other)
    return goods - other_goods, gold - other_gold


def _income(state: State, turn: Turn) -> Iterator[Point]:
    goods = surplus(turn.after.goods, turn.before.goods)
    gold = max(0, _more(turn.after, turn.before)[1])
    if state.round < board.ROUNDS and (goods != NOTHING or gold):
        weight = _GOOD * sum(goods) + _GOLD * gold
        yield Point(weight, f"gain {goods_text(goods, gold)}", Kind.HOLDINGS)
    elif gold and not turn.before.gold and Power.RAID_EXEMPT not in turn.after.powers:
        yield Point(3, "gain gold for the last raid", Kind.HOLDINGS)


def _stores(state: State, turn: Turn, other: Turn) -> Iterator[Point]:
    mine, theirs, raid = turn.after, other.after, RAID_AFTER.get(state.round)
    if raid and theirs.open_rows and Power.RAID_EXEMPT not in mine.powers:
        can_pay = [sum(p.goods) >= raid.goods and p.gold >= raid.gold for p in (mine, theirs)]
        if can_pay == [True, False]:
            text = f"keep {'gold' if raid.gold else 'enough goods'} for the raid"
            yield Point(raid.points, text, Kind.HOLDINGS)
    goods, gold = _more(mine, theirs)
    more = [counted(goods, "more good")] * (goods > 0) + [f"{gold} more gold"] * (gold > 0)
    weight = _GOOD * max(0, goods) + _GOLD * max(0, gold)
    spent = [card for card in other.built if card not in turn.built]
    if state.round == board.ROUNDS:
        if more:
            yield Point(0.01, f"keep {listed(more)} for a tie", Kind.HOLDINGS)
    elif more and len(other.built) > len(turn.built):
        text = f"keep {listed(more)} by passing up {_names(state, spent)}"
        yield Point(max(0.5, weight - _worth(spent)), text, Kind.HOLDINGS)
    elif more and theirs.points > mine.points and _sells(other):
        text = f"keep {listed(more)} by selling {'less' if _sells(turn) else 'nothing'}"
        yield Point(max(0.5, weight - theirs.points + mine.points), text, Kind.HOLDINGS)
    elif more:
        yield Point(weight, f"end the turn with {listed(more)}", Kind.HOLDINGS)
    elif goods == 0 and mine.goods != theirs.goods and sum(mine.goods) == sum(theirs.goods):
        kept, instead = surplus(mine.goods, theirs.goods), surplus(theirs.goods, mine.goods)
        text = f"keep {goods_text(kept)} instead of {goods_text(instead)}"
        yield Point(0.2, text, Kind.HOLDINGS)
    within = [_kept(player) == (sum(player.goods), player.gold) for player in (mine, theirs)]
    if within == [True, False]:
        yield Point(1, "stay within the storage limit", Kind.HOLDINGS)
