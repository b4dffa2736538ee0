"""Guessing a whole state from one seat's view.

Other seats' sealed Sigmas are taken for passes, and the unseen remainder of an interrupted card
or move is left out.
"""

from collections import Counter
from random import Random

from msgspec.structs import replace

from games.engines.target_rich import cards
from games.engines.target_rich.actions import PASS, SHAPES, Play
from games.engines.target_rich.grid import NOWHERE, number_of
from games.engines.target_rich.library import Lineup, deck_list
from games.engines.target_rich.state import (
    FIRST_CARD_ID,
    NEVER,
    NOBODY,
    PHASES,
    Commit,
    Finish,
    Granted,
    Happening,
    Offer,
    Placed,
    Scope,
    State,
)
from games.engines.target_rich.victory import THROWERS
from games.engines.target_rich.view import Ongoing, View


def sample(lineup: Lineup, view: View, seat: int, rng: Random) -> State:
    hunters = view.hunters
    state = State(
        lineup=lineup,
        secret=rng.randbytes(32),
        first_seat=view.first_seat,
        active=view.active_seat,
        spaces=[NOWHERE, *(number_of(each.space) for each in hunters)],
        decks=[(), (), ()],
        hp=[0, *(each.hp for each in hunters)],
        payments=[0, *(each.payments for each in hunters)],
        discards=[(), *(each.discards for each in hunters)],
        in_play=tuple(map(_placed, view.in_play)),
        resolving=tuple((each.seat, each.card) for each in view.resolving),
        grants=tuple(Granted(b.seat, b.stat, b.amount, b.last_turn) for b in view.boosts),
        turn=view.turn,
        phase=PHASES.index(view.phase),
        moved=view.moved,
        recycled=view.recycled,
        used=view.used_this_turn,
        resting=tuple((each.seat, card) for each in hunters for card in each.resting),
        next_id=1 + max(FIRST_CARD_ID, *view.used_this_turn, *(c.id for c in view.in_play), 0),
        last_round=view.last_round,
    )
    _deal_unseen(state, view, rng)
    if window := view.window:
        _rebuild_chain(state, view)
        state.asked, state.sealed_questions = window.asked, window.id
        state.answers = tuple(
            (each, window.my_answer if each == seat and window.my_answer else PASS)
            for each in window.asked
            if each not in window.waiting
        )
    if tiebreak := view.tiebreak:
        state.bouts = tuple((bout.shapes[0], bout.shapes[1]) for bout in tiebreak.bouts)
        state.throws = tuple(
            (each, tiebreak.my_throw if each == seat and tiebreak.my_throw else rng.choice(SHAPES))
            for each in THROWERS
            if each not in tiebreak.waiting and not view.verdict
        )
    if view.verdict:
        state.winner, state.decided_by = view.verdict.team, view.verdict.decided_by
    return state


def _placed(card: Ongoing) -> Placed:
    scope = Scope(
        card.controller, card=card.card, target=card.target or NOBODY, space=number_of(card.space)
    )
    return Placed(
        id=card.id,
        owner=card.owner,
        scope=scope,
        bearer=card.bearer or NOBODY,
        link=number_of(card.link),
        uses=card.uses_left,
        played_turn=NEVER,
        last_turn=card.last_turn or NEVER,
    )


def _deal_unseen(state: State, view: View, rng: Random) -> None:
    decks: dict[int, list[str]] = {1: [], 2: []}
    for hunter in view.hunters:
        seat = hunter.seat
        known = hunter.resting if hunter.hand is None else hunter.hand
        left = Counter(deck_list(state.lineup.hunters[seat]))
        left.subtract(known + hunter.discards)
        left.subtract(each.card for each in view.in_play if each.owner == seat)
        left.subtract(each.card for each in view.resolving if each.seat == seat)
        unseen = list(left.elements())
        rng.shuffle(unseen)
        guessed = hunter.hand_size - len(known)
        state.hands[seat] = tuple(sorted([*known, *unseen[:guessed]]))
        decks[hunter.team] += unseen[guessed:]
    for team, deck in decks.items():
        rng.shuffle(deck)
        state.decks[team] = tuple(deck)


def _rebuild_chain(state: State, view: View) -> None:
    stack, under_way = state.stack, list(state.resolving)
    for pending in view.chain:
        if (pending.event, pending.timing) == ("card_played", "before"):
            under_way.remove((pending.actor or NOBODY, pending.card or ""))
    stack += [Finish(Scope(seat, card=card)) for seat, card in under_way]
    answered = Scope(NOBODY)
    for pending in view.chain:
        actor, subject = pending.actor or NOBODY, pending.subject or NOBODY
        happening = Happening(
            event=pending.event,
            timing=pending.timing,
            actor=actor,
            subject=subject,
            amount=pending.amount,
            kind=pending.kind or "",
            card=pending.card or "",
        )
        if pending.event == "card_played":
            play = Play(happening.card, subject, pending.space, pending.in_play, pending.recover)
            card = state.lineup.cards[play.card]
            happening = cards.played(replace(answered, seat=actor), card, play, pending.timing)
        else:
            happening = replace(happening, in_play=pending.in_play or 0)
        at = len(stack)
        stack.append(replace(happening, cancelled=pending.cancelled))
        if pending.timing == "before":
            stack.append(Commit(1))
        stack.append(Offer(at))
        answered = Scope(NOBODY, actor=actor, subject=subject, answers=at)
