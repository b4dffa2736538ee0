"""Which Hunters, spaces and cards the words of an effect mean, and Hunters' current numbers."""

from games.engines.target_rich import vocabulary as words
from games.engines.target_rich.grid import EVERYWHERE, KEY, LANES, NOWHERE, around
from games.engines.target_rich.library import SEATS, STAGE, partner_of, seats_from
from games.engines.target_rich.state import MOST_MOVEMENT, PAYMENT_CAP, Placed, Scope, State

TALENT_SCOPES = {seat: Scope(seat, "talent") for seat in SEATS}
STAGE_SCOPES = {seat: Scope(seat, "stage") for seat in SEATS}


def place(state: State, word: str, scope: Scope) -> int:
    if word == "you":
        return state.spaces[scope.seat]
    if word == "space":
        return scope.space
    if word == "key":
        return KEY
    seat: int = getattr(scope, word)
    return state.spaces[seat]


def is_who(who: str, scope: Scope, seat: int) -> bool:
    if who == "you":
        return seat == scope.seat
    if who == "enemy":
        return seat % 2 != scope.seat % 2
    if who == "friendly":
        return seat % 2 == scope.seat % 2
    if who == "partner":
        return seat == partner_of(scope.seat)
    return who == "any" or seat == getattr(scope, who)


def area(state: State, hunters: words.Hunters, scope: Scope, seat: int) -> int:
    """The spaces on which this seat's Hunter would be selected."""
    spaces = EVERYWHERE
    if hunters.within is not None or hunters.beyond is not None or hunters.lane:
        centre = place(state, hunters.of, scope)
        if centre == NOWHERE:
            return 0
        if hunters.within is not None:
            spaces = around(centre, hunters.within)
        if hunters.beyond is not None:
            spaces &= ~around(centre, hunters.beyond)
        if hunters.lane:
            spaces &= LANES[centre]
    if hunters.in_range:
        if state.spaces[scope.seat] == NOWHERE:
            return 0
        spaces &= around(state.spaces[scope.seat], range_of(state, scope.seat))
    if hunters.zone == "home":
        spaces &= 1 << state.lineup.homes[seat]
    elif hunters.zone is not None:
        spaces &= state.lineup.zones[hunters.zone]
    return spaces


def fits(state: State, hunters: words.Hunters, scope: Scope, seat: int) -> bool:
    space = state.spaces[seat]
    return (
        space != NOWHERE
        and is_who(hunters.who, scope, seat)
        and (hunters.hp_at_most is None or state.hp[seat] <= hunters.hp_at_most)
        and (hunters.payments_at_least is None or state.payments[seat] >= hunters.payments_at_least)
        and (hunters.moved is None or hunters.moved == (state.moved and seat == state.active))
        and hunters.went_first in (None, seat % 2 == state.first_seat % 2)
        and area(state, hunters, scope, seat) >> space & 1 == 1
    )


def select(state: State, hunters: words.Hunters, scope: Scope) -> list[int]:
    return [seat for seat in seats_from(state.active) if fits(state, hunters, scope, seat)]


def holds(state: State, provided: words.Hunters | None, scope: Scope) -> bool:
    return provided is None or any(fits(state, provided, scope, seat) for seat in SEATS)


def select_spaces(state: State, spaces: words.Spaces, scope: Scope) -> int:
    centre = place(state, spaces.of, scope)
    if centre == NOWHERE:
        return 0
    found = EVERYWHERE if spaces.within is None else around(centre, spaces.within)
    if spaces.lane:
        found &= LANES[centre]
    taken = [] if spaces.must_be == "any" else state.spaces[1:]
    if spaces.must_be == "open":
        taken.append(KEY)
        for placed in state.in_play:
            taken += (state.space_of(placed), placed.link)
    for space in taken:
        if space != NOWHERE:
            found &= ~(1 << space)
    return found


def select_actions(state: State, actions: words.Actions, scope: Scope) -> list[Placed]:
    near = EVERYWHERE
    if actions.within is not None:
        centre = place(state, actions.of, scope)
        near = 0 if centre == NOWHERE else around(centre, actions.within)
    return [
        placed
        for placed in state.in_play
        if is_who(actions.side, scope, placed.scope.seat)
        and actions.named in (None, placed.scope.card)
        and not state.lineup.cards[placed.scope.card].ultra
        and near >> state.space_of(placed) & 1
    ]


def ongoing_of(state: State, placed: Placed) -> words.Ongoing:
    ongoing = state.lineup.cards[placed.scope.card].ongoing
    assert ongoing is not None
    return ongoing


def change(state: State, seat: int, stat: str) -> int:
    """The sum of all modifiers of one stat for one Hunter."""
    lineup = state.lineup
    total = 0
    for source, modifier in lineup.modifiers.get(stat, ()):
        if source == STAGE:
            scope = STAGE_SCOPES[seat]
        elif state.spaces[source] != NOWHERE:
            scope = TALENT_SCOPES[source]
        else:
            continue
        if fits(state, modifier.to, scope, seat) and holds(state, modifier.provided, scope):
            total += modifier.amount
    if stat in lineup.card_stats:
        for placed in state.in_play:
            for modifier in ongoing_of(state, placed).modifiers:
                if (
                    modifier.stat == stat
                    and fits(state, modifier.to, placed.scope, seat)
                    and holds(state, modifier.provided, placed.scope)
                ):
                    total += modifier.amount
    for grant in state.grants:
        if grant.seat == seat and grant.stat == stat:
            total += grant.amount
    return total


def has(state: State, seat: int, condition: str) -> bool:
    return change(state, seat, condition) > 0


def strength(state: State, seat: int, ability: str) -> int:
    """A modifier never gives a Hunter an ability that is not printed."""
    printed: int = getattr(state.lineup.hunters[seat], ability)
    return printed and max(0, printed + change(state, seat, ability))


def range_of(state: State, seat: int) -> int:
    # No two spaces are further apart than 16, and a bound keeps the cache of areas small.
    return min(16, max(0, state.lineup.hunters[seat].range + change(state, seat, "range")))


def movement_of(state: State, seat: int) -> int:
    if has(state, seat, "no_move"):
        return 0
    movement = state.lineup.hunters[seat].movement + change(state, seat, "movement")
    return min(MOST_MOVEMENT, max(0, movement))


def cost_of(state: State, seat: int, card: words.Card) -> int:
    return max(0, card.cost + change(state, seat, "cost"))


def payment_cap(state: State, seat: int) -> int:
    alone = state.spaces[partner_of(seat)] == NOWHERE
    return max(0, PAYMENT_CAP * (2 if alone else 1) + change(state, seat, "payment_cap"))
