"""All that is true of a match, unfinished effects included, as plain data.

Lists by seat have an unused first item. Whatever a list holds is immutable, so a clone is shallow.
"""

from msgspec import Struct, field

from games.engines.target_rich.actions import Pass, Play
from games.engines.target_rich.grid import NOWHERE
from games.engines.target_rich.library import SEATS, Lineup
from games.engines.target_rich.vocabulary import AnyEffect

FULL_HP = 10
HAND_LIMIT = 7
PAYMENT_CAP = 3
MOST_MOVEMENT = 6
NOBODY = 0
NEVER = 0
FIRST_CARD_ID = 5
"""Ongoing cards are numbered after the stage and the four talents: all are sources of triggers."""

PHASES = ("payment", "movement", "alpha", "ability", "omega", "recycle", "draw", "tiebreak", "over")
PAYMENT, MOVEMENT, ALPHA, ABILITY, OMEGA, RECYCLE, DRAW, TIEBREAK, OVER = range(len(PHASES))


class Scope(Struct, frozen=True, array_like=True):
    """What the words of an effect refer to: `you`, the choices made, and the event answered."""

    seat: int
    source: str = "card"
    card: str = ""
    target: int = NOBODY
    space: int = NOWHERE
    in_play: int = 0
    recover: str = ""
    actor: int = NOBODY
    subject: int = NOBODY
    answers: int = -1
    """Where on the stack the answered event lies."""


class Placed(Struct, frozen=True, array_like=True):
    """An ongoing card in play. Its scope's seat controls it, and its scope's space holds it."""

    id: int
    owner: int
    scope: Scope
    bearer: int
    link: int
    uses: int | None
    played_turn: int
    last_turn: int


class Granted(Struct, frozen=True, array_like=True):
    seat: int
    stat: str
    amount: int
    last_turn: int


class Frame(Struct, frozen=True, array_like=True):
    """Work that is still to do. The top of the stack goes first."""


class Happening(Frame, frozen=True, tag="happening"):
    """An event. It does nothing itself: the frames above it announce it and make it so."""

    event: str
    timing: str
    actor: int
    subject: int
    amount: int = 0
    kind: str = ""
    card: str = ""
    in_play: int = 0
    play: Scope | None = None
    cancelled: bool = False


class Commit(Frame, frozen=True, tag="commit"):
    """Makes the happenings just below it so, all at once."""

    count: int


class Announce(Frame, frozen=True, tag="announce"):
    at: int


class Offer(Frame, frozen=True, tag="offer"):
    """Opens a Sigma window, again and again until nobody answers."""

    at: int


class Fire(Frame, frozen=True, tag="fire"):
    at: int
    source: int
    trigger: int


class Firing(Frame, frozen=True, tag="firing"):
    """Lies under a trigger's effects, so that it cannot fire inside its own resolution."""

    source: int
    trigger: int


class Run(Frame, frozen=True, tag="run"):
    effects: tuple[AnyEffect, ...]
    scope: Scope


class Finish(Frame, frozen=True, tag="finish"):
    """Sends a resolved card to the stage or to its discard pile."""

    scope: Scope
    played_from: int = NOWHERE


class Walk(Frame, frozen=True, tag="walk"):
    seat: int
    actor: int
    how: str
    at: int
    path: tuple[int, ...]
    begun: bool = False


AnyFrame = Happening | Commit | Announce | Offer | Fire | Firing | Run | Finish | Walk


class State(Struct):
    lineup: Lineup
    secret: bytes
    first_seat: int
    active: int
    spaces: list[int]
    decks: list[tuple[str, ...]]
    """By team, top card first."""
    hp: list[int] = field(default_factory=lambda: [0, *[FULL_HP] * 4])
    payments: list[int] = field(default_factory=lambda: [0] * 5)
    hands: list[tuple[str, ...]] = field(default_factory=lambda: [()] * 5)
    """Sorted, so that no order can tell of the deck's."""
    discards: list[tuple[str, ...]] = field(default_factory=lambda: [()] * 5)
    in_play: tuple[Placed, ...] = ()
    resolving: tuple[tuple[int, str], ...] = ()
    grants: tuple[Granted, ...] = ()
    stack: list[AnyFrame] = []

    turn: int = 0
    phase: int = PAYMENT
    moved: bool = False
    recycled: tuple[str, ...] = ()
    used: tuple[int, ...] = ()
    fired: int = 0
    spent: tuple[tuple[int, str], ...] = ()
    """Copies played this turn that lie in a discard pile."""
    resting: tuple[tuple[int, str], ...] = ()
    """Copies played this turn that are back in a hand."""

    asked: tuple[int, ...] = ()
    answers: tuple[tuple[int, Play | Pass], ...] = ()
    throws: tuple[tuple[int, str], ...] = ()
    bouts: tuple[tuple[str, str], ...] = ()
    sealed_questions: int = 0
    secrets_touched: int = 0
    """Counts uses of chance and of hidden cards, and labels each use of chance."""
    next_id: int = FIRST_CARD_ID

    last_round: int | None = None
    is_last_turn: bool = False
    time_is_up: bool = False
    winner: int = 0
    decided_by: str = ""

    def clone(self) -> "State":
        twin: State = self.__copy__()  # type: ignore[attr-defined]
        twin.spaces = self.spaces[:]
        twin.decks = self.decks[:]
        twin.hp = self.hp[:]
        twin.payments = self.payments[:]
        twin.hands = self.hands[:]
        twin.discards = self.discards[:]
        twin.stack = self.stack[:]
        return twin

    @property
    def round(self) -> int:
        return (self.turn + 3) // 4

    def living(self) -> list[int]:
        return [seat for seat in SEATS if self.spaces[seat] != NOWHERE]

    def next_turn_of(self, seat: int) -> int:
        return self.turn + (seat - self.active - 1) % 4 + 1

    def last_turn(self, until: str, giver: int, bearer: int) -> int:
        """The last turn through which something holds that is given now."""
        if until == "end_of_turn":
            return self.turn
        if until == "your_next_turn":
            return self.next_turn_of(giver) - 1
        if until == "end_of_next_turn":
            return self.next_turn_of(bearer)
        return NEVER

    def placed(self, id: int) -> Placed | None:
        for placed in self.in_play:
            if placed.id == id:
                return placed
        return None

    def space_of(self, placed: Placed) -> int:
        return self.spaces[placed.bearer] if placed.bearer else placed.scope.space

    def happening(self, at: int) -> Happening:
        frame = self.stack[at]
        assert isinstance(frame, Happening)
        return frame
