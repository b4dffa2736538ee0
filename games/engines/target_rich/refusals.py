"""Whether an action is legal, and if not, why. No reason draws on what the seat may not know."""

from games.engines.protocol import IllegalAction
from games.engines.target_rich import cards, movement, reactions, selectors, turn
from games.engines.target_rich import vocabulary as words
from games.engines.target_rich.actions import (
    THROWS,
    AnyAction,
    EndTurn,
    Heal,
    Move,
    Pass,
    Play,
    Recycle,
    Strike,
    Throw,
)
from games.engines.target_rich.grid import DISTANCE, NOWHERE, NUMBERS
from games.engines.target_rich.library import SEATS
from games.engines.target_rich.narration import hunter_in
from games.engines.target_rich.state import ABILITY, MOVEMENT, OVER, PHASES, TIEBREAK, Scope, State
from games.engines.target_rich.wording import Writer, count, listed


def check(state: State, seat: int, action: AnyAction) -> None:
    if state.phase == OVER:
        raise IllegalAction("game_over", "The match is over.")
    if seat not in turn.waited_on(state):
        raise IllegalAction("not_your_turn", "The match is not waiting for you.")
    if state.phase == TIEBREAK:
        if action not in THROWS:
            raise IllegalAction("must_throw", "Throw rock, paper or scissors to break the tie.")
    elif isinstance(action, Throw):
        raise IllegalAction("no_tiebreak", "Throws only break a tie at the end of a match.")
    elif isinstance(action, Play):
        _check_play(state, seat, action)
    elif state.asked:
        if not isinstance(action, Pass):
            raise IllegalAction("window_open", "You are asked to answer: play a Sigma or pass.")
    elif isinstance(action, Move):
        if action not in turn.moves(state):
            _refuse_move(state, seat, action)
    elif isinstance(action, Strike | Heal):
        if action not in turn.abilities(state):
            _refuse_ability(state, seat, action)
    elif isinstance(action, Recycle):
        _held(state, seat, action.card)
        if (kind := turn.recycle_kind(state, action.card)) in state.recycled:
            noun = "an Ultra" if kind == "ultra" else "an ordinary card"
            raise IllegalAction("already_recycled", f"You have already recycled {noun} this turn.")
    elif not isinstance(action, EndTurn):
        raise IllegalAction("no_window", "There is nothing to answer. End your turn instead.")


def _check_phase(state: State, phase: int) -> None:
    if state.phase > phase:
        raise IllegalAction("phase_over", f"The {PHASES[phase]} phase of this turn is over.")


def _held(state: State, seat: int, card: str) -> words.Card:
    if card not in state.hands[seat]:
        known = state.lineup.cards.get(card)
        name = known.name if known else "That card"
        raise IllegalAction("not_in_hand", f"{name} is not in your hand.")
    return state.lineup.cards[card]


def _refuse_move(state: State, seat: int, move: Move) -> None:
    _check_phase(state, MOVEMENT)
    if selectors.has(state, seat, "no_move"):
        raise IllegalAction("cannot_move", "An effect stops your Hunter from moving.")
    if move.path[-1:] != (move.to,):
        raise IllegalAction("broken_path", "A path lists the spaces entered, and ends with `to`.")
    if any(name not in NUMBERS for name in move.path):
        raise IllegalAction("no_such_space", "Spaces are named from A1 to I9.")
    if len(move.path) > (most := selectors.movement_of(state, seat)):
        detail = f"That path takes {count(len(move.path), 'step')}, and you can move {most}."
        raise IllegalAction("too_far", detail)
    at, links = state.spaces[seat], movement.links(state, seat)
    for name in move.path:
        space = NUMBERS[name]
        if DISTANCE[at][space] != 1 and (at, space) not in links and (space, at) not in links:
            detail = f"{name} is not one step from the space before it. No step is diagonal."
            raise IllegalAction("broken_path", detail)
        if space == state.spaces[seat] or move.path.count(name) > 1:
            raise IllegalAction("broken_path", f"A move cannot come back to {name}.")
        if space in state.spaces:
            raise IllegalAction("occupied", f"Another Hunter stands on {name}.")
        at = space
    offered = " or ".join(", ".join(each.path) for each in turn.moves(state) if each.to == move.to)
    detail = f"Of routes that cross the same cards, one is offered. To {move.to}, take {offered}."
    raise IllegalAction("route_not_offered", detail)


def _check_target(state: State, target: int) -> None:
    if target not in SEATS:
        raise IllegalAction("bad_target", "A target is a seat from 1 to 4.")
    if state.spaces[target] == NOWHERE:
        raise IllegalAction("bad_target", f"{hunter_in(state, target)} is eliminated.")
    if selectors.has(state, target, "invincible"):
        detail = f"{hunter_in(state, target)} is invincible, and cannot be targeted."
        raise IllegalAction("invincible", detail)


def _refuse_ability(state: State, seat: int, action: Strike | Heal) -> None:
    _check_phase(state, ABILITY)
    hunter, target = state.lineup.hunters[seat], action.target
    ability = "strike" if isinstance(action, Strike) else "heal"
    if not getattr(hunter, ability):
        raise IllegalAction("no_such_ability", f"{hunter.name} has no {ability}.")
    if selectors.has(state, seat, "no_ability"):
        raise IllegalAction("cannot_use_ability", "An effect stops you from using your ability.")
    _check_target(state, target)
    if (target % 2 == seat % 2) == (ability == "strike"):
        raise IllegalAction("bad_target", "Strikes are for enemies, and heals for your own team.")
    gap, reach = DISTANCE[state.spaces[seat]][state.spaces[target]], selectors.range_of(state, seat)
    detail = f"{hunter_in(state, target)} is {count(gap, 'space')} away, and your range is {reach}."
    raise IllegalAction("out_of_range", detail)


def _check_play(state: State, seat: int, play: Play) -> None:
    card = _held(state, seat, play.card)
    scope = _check_timing(state, seat, card)
    if not cards.is_ready(state, seat, card.id):
        raise IllegalAction("already_played", f"This {card.name} has been played this turn.")
    if selectors.has(state, seat, "no_actions"):
        raise IllegalAction("cannot_play", "An effect stops you from playing cards.")
    if (cost := selectors.cost_of(state, seat, card)) > state.payments[seat]:
        detail = f"{card.name} costs {count(cost, 'Payment')}, and you have {state.payments[seat]}."
        raise IllegalAction("cannot_afford", detail)
    if cards.would_stack(state, seat, card):
        raise IllegalAction("does_not_stack", f"You have {card.name} in play, and it cannot stack.")
    if play not in cards.choices(state, card, scope):
        if card.target and play.target is not None:
            _check_target(state, play.target)
        wanted = _writer(state).choices(card)
        rule = f"you must {listed(wanted)}, and nothing else" if wanted else "choose nothing"
        raise IllegalAction("bad_choice", f"To play {card.name}, {rule}.")
    if state.asked and play not in reactions.responses(state, seat):
        raise IllegalAction("ultra", f"{card.name} cannot cancel an Ultra.")


def _check_timing(state: State, seat: int, card: words.Card) -> Scope:
    if card.when is None:
        if state.asked:
            raise IllegalAction("window_open", f"Only a Sigma can be played now, not {card.name}.")
        _check_phase(state, turn.CARD_PHASES[card.type])
        return Scope(seat)
    if state.asked and (
        scope := reactions.answering(state, card.when, Scope(seat), reactions.open_offer(state).at)
    ):
        return scope
    detail = f"{card.name} is a Sigma, played only {_writer(state).when(card.when)}."
    raise IllegalAction("wrong_moment", detail)


def _writer(state: State) -> Writer:
    return Writer({id: card.name for id, card in state.lineup.cards.items()})
