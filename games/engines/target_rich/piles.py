"""Payments, and the ways in which a card passes between deck, hand, play and discard pile."""

from typing import TypeVar

from games.engines import rng
from games.engines.events import Log
from games.engines.target_rich import narration as tell
from games.engines.target_rich.grid import NOWHERE
from games.engines.target_rich.library import partner_of, team_of
from games.engines.target_rich.selectors import payment_cap
from games.engines.target_rich.state import HAND_LIMIT, Placed, State

T = TypeVar("T")


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    at = items.index(item)
    return items[:at] + items[at + 1 :]


def pay(state: State, seat: int, amount: int, log: Log | None) -> None:
    """Give Payments or take them, within 0 and the cap."""
    before = state.payments[seat]
    state.payments[seat] = max(0, min(before + amount, payment_cap(state, seat)))
    if log is not None and state.payments[seat] != before:
        tell.payments_changed(state, log, seat, state.payments[seat] - before)


def to_hand(state: State, seat: int, card: str) -> None:
    state.hands[seat] = tuple(sorted((*state.hands[seat], card)))


def from_hand(state: State, seat: int, card: str) -> None:
    """Take a card from a hand without playing it. Of two copies, a resting one goes."""
    state.hands[seat] = without(state.hands[seat], card)
    if (seat, card) in state.resting:
        state.resting = without(state.resting, (seat, card))
        state.spent += ((seat, card),)


def recycle(state: State, owner: int, card: str, payee: int, log: Log | None) -> None:
    state.discards[owner] += (card,)
    if log is not None:
        tell.card_recycled(state, log, payee, card)
    pay(state, payee, 2 if state.lineup.cards[card].ultra else 1, log)


def owner_of(state: State, seat: int, card: str) -> int:
    """Which member of this seat's team a card of their deck belongs to."""
    mine = card.partition(".")[0] == state.lineup.hunters[seat].id
    return seat if mine else partner_of(seat)


def draw(state: State, seat: int, log: Log | None) -> None:
    team = team_of(seat)
    while state.decks[team]:
        card, state.decks[team] = state.decks[team][0], state.decks[team][1:]
        state.secrets_touched += 1
        owner = owner_of(state, seat, card)
        if state.spaces[owner] == NOWHERE:
            recycle(state, owner, card, seat, log)
            continue
        if len(state.hands[owner]) < HAND_LIMIT:
            to_hand(state, owner, card)
            if log is not None:
                tell.card_drawn(state, log, owner, card)
        else:
            discard(state, owner, card, "full_hand", log)
        return


def discard(state: State, seat: int, card: str, reason: str, log: Log | None) -> None:
    state.discards[seat] += (card,)
    if log is not None:
        tell.card_discarded(state, log, seat, card, reason, None)


def discard_at_random(state: State, seat: int, log: Log | None) -> None:
    if hand := state.hands[seat]:
        state.secrets_touched += 1
        card = hand[rng.below(state.secret, f"discard:{state.secrets_touched}", len(hand))]
        from_hand(state, seat, card)
        discard(state, seat, card, "forced", log)


def recover(state: State, seat: int, card: str, log: Log | None) -> None:
    pile = state.discards[seat]
    if card not in pile or len(state.hands[seat]) >= HAND_LIMIT:
        return
    if pile.count(card) <= state.spent.count((seat, card)):
        state.spent = without(state.spent, (seat, card))
        state.resting += ((seat, card),)
    state.discards[seat] = without(pile, card)
    to_hand(state, seat, card)
    if log is not None:
        tell.card_recovered(state, log, seat, card)


def leave_play(state: State, placed: Placed, reason: str, log: Log | None) -> None:
    card = placed.scope.card
    state.in_play = tuple(other for other in state.in_play if other.id != placed.id)
    state.discards[placed.owner] += (card,)
    if placed.played_turn == state.turn:
        state.spent += ((placed.owner, card),)
    if log is not None:
        tell.card_discarded(state, log, placed.owner, card, reason, placed.id)
