"""A game in progress.

All but the decks, the discards and the centre is immutable and gets replaced, so that a clone
copies five short lists.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Final

from games.engines.protocol import Action
from games.engines.targi.board import ROUNDS, ROW_LENGTH
from games.engines.targi.cards import Card, Cards, GoodsCard, TribeCard, power_key
from games.engines.targi.goods import Stock

# Each phase but the last is also the kind of question that it asks.
PLACE: Final = "place"
ACT: Final = "act"
EXPAND: Final = "expand"
CHOOSE_GOODS: Final = "choose_goods"
CHOOSE_REWARD: Final = "choose_reward"
REARRANGE: Final = "rearrange"
RETURN_GOODS: Final = "return_goods"
PAY_RAID: Final = "pay_raid"
OVER: Final = "over"

# The reason for a choice of goods is this, or else the name of a power.
GOODS_CARD: Final = "goods_card"

Rows = tuple[tuple[TribeCard, ...], ...]


@dataclass(slots=True)
class Player:
    seat: int
    goods: Stock = (2, 2, 2)
    gold: int = 1
    points: int = 4
    rows: Rows = ((), (), ())
    reserved: TribeCard | None = None
    gold_on_card: int = 0
    figures_to_place: int = 0
    figures: int = 0
    """The set of border cards with a figure that is not yet used."""
    markers: int = 0
    """The set of cells with a marker that is not yet used."""
    loses_figure: bool = False
    """The player will place only two figures next round."""

    # These three follow from `rows`, and are kept by `lay_out`.
    built: int = 0
    powers: frozenset[str] = frozenset()
    open_rows: tuple[int, ...] = (0, 1, 2)

    def lay_out(self, rows: Iterable[Iterable[TribeCard]]) -> None:
        self.rows = tuple(map(tuple, rows))
        cards = sum(self.rows, ())
        self.built = len(cards)
        self.powers = frozenset([power_key(card.power, card.of) for card in cards if card.power])
        self.open_rows = tuple([at for at, row in enumerate(self.rows) if len(row) < ROW_LENGTH])

    def clone(self) -> "Player":
        return Player(
            self.seat,
            self.goods,
            self.gold,
            self.points,
            self.rows,
            self.reserved,
            self.gold_on_card,
            self.figures_to_place,
            self.figures,
            self.markers,
            self.loses_figure,
            self.built,
            self.powers,
            self.open_rows,
        )


@dataclass(slots=True)
class State:
    cards: Cards
    secret: bytes
    player: Player
    """The player who is asked."""
    opponent: Player
    first_seat: int
    centre: list[Card] = field(default_factory=list)
    """Cell n is at index n - 1."""
    face_down: int = 0
    goods_deck: list[GoodsCard] = field(default_factory=list)
    """Decks are drawn from their end."""
    tribe_deck: list[TribeCard] = field(default_factory=list)
    goods_discards: list[GoodsCard] = field(default_factory=list)
    tribe_discards: list[TribeCard] = field(default_factory=list)
    goods_shuffles: int = 0
    goods_draws: tuple[str, ...] = ()
    """What is left of a sandbox's list, for the decks of later shuffles."""
    round: int = 0
    last_round: int = ROUNDS
    robber: int = 1
    turn: int = 0
    phase: str = PLACE
    end_reason: str | None = None

    # What the player has done, or must still do, in this turn.
    drawn: TribeCard | None = None
    choice_count: int = 0
    choice_reason: str | None = None
    trades: int = 0
    hand_power_used: bool = False
    goods_from_cards: frozenset[int] = frozenset()
    extra_goods_taken: frozenset[int] = frozenset()

    options: tuple[Action, ...] = ()
    """The legal actions. They follow from the rest, and are worked out once for each question."""

    @property
    def players(self) -> tuple[Player, Player]:
        """In seat order."""
        if self.player.seat == 1:
            return self.player, self.opponent
        return self.opponent, self.player

    def clone(self) -> "State":
        return State(
            self.cards,
            self.secret,
            self.player.clone(),
            self.opponent.clone(),
            self.first_seat,
            self.centre[:],
            self.face_down,
            self.goods_deck[:],
            self.tribe_deck[:],
            self.goods_discards[:],
            self.tribe_discards[:],
            self.goods_shuffles,
            self.goods_draws,
            self.round,
            self.last_round,
            self.robber,
            self.turn,
            self.phase,
            self.end_reason,
            self.drawn,
            self.choice_count,
            self.choice_reason,
            self.trades,
            self.hand_power_used,
            self.goods_from_cards,
            self.extra_goods_taken,
            self.options,
        )
