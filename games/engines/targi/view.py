"""What everybody sees: all but the order of the decks and the faces of face-down cards."""

from collections.abc import Iterable
from functools import lru_cache
from operator import attrgetter

import msgspec

from games.engines.targi import board
from games.engines.targi.cards import Card, GoodsCard
from games.engines.targi.goods import GOODS
from games.engines.targi.scoring import Score, score
from games.engines.targi.state import OVER, Player, State

_ID = attrgetter("id")


class Cell(msgspec.Struct, frozen=True):
    """A centre cell. `card` is null while it is face down, and `marker` is a seat or null."""

    cell: int
    deck: str
    card: str | None
    marker: int | None


class Tribe(msgspec.Struct, frozen=True):
    """All that one player has. `points` are tokens; `figures` and `markers` are those unused."""

    seat: int
    dates: int
    salt: int
    pepper: int
    gold: int
    points: int
    rows: tuple[tuple[str, ...], ...]
    reserved: str | None
    gold_on_card: int
    figures_to_place: int
    figures: tuple[int, ...]
    markers: tuple[int, ...]
    loses_figure_next_round: bool
    score: Score


class NextRaid(msgspec.Struct, frozen=True):
    """The raid under way or the next to come. It takes the goods or gold, or else the points."""

    border: int
    after_round: int
    goods: int
    gold: int
    points: int


class GoodsChoice(msgspec.Struct, frozen=True):
    """Goods of choice that are due. `reason` is `goods_card` or a power."""

    count: int
    reason: str


class Turn(msgspec.Struct, frozen=True):
    """The present placement, action phase or raid payment, and what has been used in it."""

    number: int
    seat: int
    drawn_card: str | None
    choice: GoodsChoice | None
    trades: int
    hand_power_used: bool
    goods_from_cards: tuple[str, ...]
    extra_goods_taken: tuple[str, ...]


class Deck(msgspec.Struct, frozen=True):
    """How many cards a deck holds, and its discards, oldest first."""

    count: int
    discards: tuple[str, ...]


class View(msgspec.Struct, frozen=True, tag_field="game", tag="targi"):
    """A game of Targi. `phase` is the kind of the open prompt, or `over`, when `turn` is null."""

    round: int
    last_round: int
    phase: str
    first_seat: int
    robber: int
    next_raid: NextRaid | None
    turn: Turn | None
    centre: tuple[Cell, ...]
    players: tuple[Tribe, ...]
    goods_deck: Deck
    tribe_deck: Deck
    end_reason: str | None


def view(state: State) -> View:
    one, two = state.players
    over = state.phase == OVER
    return View(
        round=state.round,
        last_round=state.last_round,
        phase=state.phase,
        first_seat=state.first_seat,
        robber=state.robber,
        next_raid=None if over else _next_raid(state.robber),
        turn=None if over else _turn(state),
        centre=_centre(tuple(state.centre), state.face_down, one.markers, two.markers),
        players=(_tribe(one, two), _tribe(two, one)),
        goods_deck=Deck(len(state.goods_deck), ids(state.goods_discards)),
        tribe_deck=Deck(len(state.tribe_deck), ids(state.tribe_discards)),
        end_reason=state.end_reason,
    )


def ids(cards: Iterable[Card]) -> tuple[str, ...]:
    return tuple(map(_ID, cards))


def _next_raid(robber: int) -> NextRaid:
    border = min(corner for corner in board.RAIDS if corner >= robber)
    return NextRaid(border, *board.RAIDS[border])


def _turn(state: State) -> Turn:
    reason = state.choice_reason
    return Turn(
        number=state.turn,
        seat=state.player.seat,
        drawn_card=state.drawn.id if state.drawn else None,
        choice=GoodsChoice(state.choice_count, reason) if reason else None,
        trades=state.trades,
        hand_power_used=state.hand_power_used,
        goods_from_cards=tuple(GOODS[good] for good in sorted(state.goods_from_cards)),
        extra_goods_taken=tuple(GOODS[good] for good in sorted(state.extra_goods_taken)),
    )


@lru_cache(maxsize=256)
def _centre(cards: tuple[Card, ...], face_down: int, ones: int, twos: int) -> tuple[Cell, ...]:
    """`ones` and `twos` are the markers of the two seats."""
    return tuple(
        Cell(
            cell=cell,
            deck="goods" if isinstance(card, GoodsCard) else "tribe",
            card=None if face_down >> cell & 1 else card.id,
            marker=1 if ones >> cell & 1 else 2 if twos >> cell & 1 else None,
        )
        for cell, card in zip(board.CELLS, cards, strict=True)
    )


def _tribe(player: Player, opponent: Player) -> Tribe:
    dates, salt, pepper = player.goods
    return Tribe(
        seat=player.seat,
        dates=dates,
        salt=salt,
        pepper=pepper,
        gold=player.gold,
        points=player.points,
        rows=tuple(map(ids, player.rows)),
        reserved=player.reserved.id if player.reserved else None,
        gold_on_card=player.gold_on_card,
        figures_to_place=player.figures_to_place,
        figures=board.members(player.figures),
        markers=board.members(player.markers),
        loses_figure_next_round=player.loses_figure,
        score=score(player, opponent),
    )
