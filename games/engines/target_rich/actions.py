"""What a seat can send, and the options of a match."""

from typing import Annotated, Literal

import msgspec

from games.engines.protocol import Action

Shape = Literal["rock", "paper", "scissors"]
SHAPES: tuple[Shape, ...] = ("rock", "paper", "scissors")


class Move(Action, frozen=True, tag="move"):
    """Move your Hunter. `path` lists the spaces entered, and ends with `to`."""

    to: str
    path: tuple[str, ...]


class Play(Action, frozen=True, tag="play", omit_defaults=True):
    """Play a card, with its choices: a seat, a space, a card in play or a discarded card."""

    card: str
    target: int | None = None
    space: str | None = None
    in_play: int | None = None
    recover: str | None = None


class Strike(Action, frozen=True, tag="strike"):
    """Use your ability to damage the enemy in the seat `target`."""

    target: int


class Heal(Action, frozen=True, tag="heal"):
    """Use your ability to heal the friendly Hunter in the seat `target`."""

    target: int


class Recycle(Action, frozen=True, tag="recycle"):
    """Discard a card from your hand for 1 Payment, or an Ultra for 2."""

    card: str


class EndTurn(Action, frozen=True, tag="end_turn"):
    """Draw a card, which ends your turn."""


class Pass(Action, frozen=True, tag="pass"):
    """Play no Sigma in this window."""


class Throw(Action, frozen=True, tag="throw"):
    """Your sealed throw in the tie-break."""

    shape: Shape


AnyAction = Move | Play | Strike | Heal | Recycle | EndTurn | Pass | Throw
ACTIONS = (Move, Play, Strike, Heal, Recycle, EndTurn, Pass, Throw)

END_TURN = EndTurn()
PASS = Pass()
THROWS = tuple(map(Throw, SHAPES))


class Options(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The stage (null for a random one), and how many cards each player starts with."""

    stage: str | None = None
    starting_hand: Annotated[int, msgspec.Meta(ge=0, le=7)] = 0
