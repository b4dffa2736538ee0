"""Writing events to the log. Only `card_drawn` and `window_closed` have a private form."""

from collections.abc import Callable, Sequence

from games.engines.events import Entry, Event, Log, mention
from games.engines.target_rich import events
from games.engines.target_rich.actions import Play
from games.engines.target_rich.grid import NAMES, name_of
from games.engines.target_rich.library import partner_of
from games.engines.target_rich.state import Granted, Happening, Placed, Scope, State
from games.engines.target_rich.wording import CONDITIONS, count, listed, stat_change

DISCARD_REASONS = {
    "full_hand": "{who} has a full hand, so {card} is discarded.",
    "forced": "{who} has to discard {card}.",
    "destroyed": "{who}'s {card} is destroyed.",
    "ended": "{who}'s {card} ends.",
    "eliminated": "{who}'s {card} is discarded.",
}
VICTORIES = {
    "elimination": "by elimination",
    "mercy": "by mercy: the losing team has only a healer left",
    "hp": "with more HP",
    "payments": "with more Payments",
    "throws": "at rock, paper, scissors",
}


def _say(log: Log, event: Event) -> None:
    log.append(Entry(event))


def _name(state: State, card: str) -> str:
    return state.lineup.cards[card].name


def describe(state: State, happening: Happening, who: Callable[[int], str]) -> str:
    """An event as a clause, with each seat named by `who`."""
    before = happening.timing == "before"
    actor = who(happening.actor) if happening.actor else "the stage"
    subject = who(happening.subject) if happening.subject else ""
    card = _name(state, happening.card) if happening.card else ""
    origin = f"{actor}'s {card or happening.kind}" if happening.actor else actor
    match happening.event:
        case "card_played":
            space = name_of(happening.play.space) if happening.play else None
            aim = (f" on {subject}" if subject else "") + (f" at {space}" if space else "")
            return f"{actor} {'is playing' if before else 'has played'} {card}{aim}"
        case "ability_used":
            done = "has struck" if happening.kind == "strike" else "has healed"
            return f"{actor} {f'is about to {happening.kind}' if before else done} {subject}"
        case "damage":
            verb = "is about to take" if before else "has taken"
            return f"{subject} {verb} {happening.amount} damage from {origin}"
        case "healed":
            verb = "is about to regain" if before else "has regained"
            return f"{subject} {verb} {happening.amount} HP from {origin}"
        case "destroyed":
            return f"{subject}'s {card} {'is about to be' if before else 'has been'} destroyed"
    deeds = {
        "turn_start": "is starting a turn",
        "turn_end": "is ending a turn",
        "crossed": "has entered a space",
        "landed": "has landed",
        "recycled": f"has recycled {card}",
        "eliminated": "has been eliminated",
    }
    return f"{subject} {deeds[happening.event]}"


def stage_set(state: State, log: Log) -> None:
    lineup = state.lineup
    cast = listed(f"{mention(seat)} plays {each.name}" for seat, each in lineup.hunters.items())
    text = f"The stage is {lineup.stage.name}. {cast}. {mention(state.first_seat)} starts."
    _say(log, events.StageSet(text, lineup.stage.id, tuple(lineup.ids()[1:]), state.first_seat))


def turn_started(state: State, log: Log) -> None:
    text = f"Round {state.round}: it is {mention(state.active)}'s turn."
    _say(log, events.TurnStarted(text, state.active, state.round))


def payments_changed(state: State, log: Log, seat: int, amount: int) -> None:
    text = f"{mention(seat)} {'gains' if amount > 0 else 'loses'} {count(abs(amount), 'Payment')}."
    _say(log, events.PaymentsChanged(text, seat, amount, state.payments[seat]))


def moved(log: Log, seat: int, how: str, start: int, steps: Sequence[int], *, onward: bool) -> None:
    origin, path = NAMES[start], tuple(NAMES[space] for space in steps)
    last = log[-1].public if log else None
    # Steps that nothing came between are told as one event.
    if onward and isinstance(last, events.Moved) and (last.seat, last.how) == (seat, how):
        origin, path = last.start, last.path + path
        log.pop()
    verb = {"move": "moves", "push": "is forced", "relocate": "is sent"}[how]
    text = f"{mention(seat)} {verb} from {origin} to {path[-1]}."
    _say(log, events.Moved(text, seat, how, origin, path, path[-1]))


def aim(state: State, play: Play, who: Callable[[int], str]) -> str:
    """A card's choices, to follow its name."""
    text = f" on {who(play.target)}" if play.target else ""
    if play.space:
        text += f" at {play.space}"
    if play.in_play and (placed := state.placed(play.in_play)):
        card, space = _name(state, placed.scope.card), state.space_of(placed)
        alike = [
            each.id
            for each in state.in_play
            if (_name(state, each.scope.card), state.space_of(each)) == (card, space)
        ]
        copy = f" (copy {alike.index(placed.id) + 1} of {len(alike)})" if len(alike) > 1 else ""
        text += f" on {card}{copy} at {NAMES[space]}"
    return text + (f" for {_name(state, play.recover)}" if play.recover else "")


def card_played(state: State, log: Log, seat: int, play: Play, cost: int) -> None:
    aimed = aim(state, play, lambda target: "themself" if target == seat else mention(target))
    card = _name(state, play.card) + aimed
    text = f"{mention(seat)} plays {card}" + (f", paying {cost}." if cost else ".")
    choices = (play.target, play.space, play.in_play, play.recover)
    _say(log, events.CardPlayed(text, seat, play.card, cost, *choices))


def ability_used(log: Log, use: Happening) -> None:
    target = "themself" if use.subject == use.actor else mention(use.subject)
    text = f"{mention(use.actor)} {use.kind}s {target}."
    _say(log, events.AbilityUsed(text, use.actor, use.kind, use.subject))


def damaged(state: State, log: Log, blow: Happening) -> None:
    seat, hp = blow.subject, state.hp[blow.subject]
    text = f"{mention(seat)} takes {blow.amount or 'no'} damage and has {hp} HP."
    _say(log, events.Damaged(text, seat, blow.amount, hp, blow.actor or None, blow.card or None))


def healed(state: State, log: Log, cure: Happening) -> None:
    seat, hp = cure.subject, state.hp[cure.subject]
    text = f"{mention(seat)} regains {cure.amount or 'no'} HP and has {hp} HP."
    _say(log, events.Healed(text, seat, cure.amount, hp))


def card_drawn(state: State, log: Log, seat: int, card: str) -> None:
    public = events.CardDrawn(f"{mention(seat)} gets a card.", seat, None)
    private = events.CardDrawn(f"{mention(seat)} gets {_name(state, card)}.", seat, card)
    log.append(Entry(public, private, tuple(sorted((seat, partner_of(seat))))))


def card_discarded(
    state: State, log: Log, seat: int, card: str, reason: str, in_play: int | None
) -> None:
    text = DISCARD_REASONS[reason].format(who=mention(seat), card=_name(state, card))
    _say(log, events.CardDiscarded(text, seat, card, reason, in_play))


def card_recycled(state: State, log: Log, seat: int, card: str) -> None:
    _say(log, events.CardRecycled(f"{mention(seat)} recycles {_name(state, card)}.", seat, card))


def card_recovered(state: State, log: Log, seat: int, card: str) -> None:
    _say(log, events.CardRecovered(f"{mention(seat)} recovers {_name(state, card)}.", seat, card))


def card_placed(state: State, log: Log, placed: Placed) -> None:
    card, space, bearer = placed.scope.card, name_of(placed.scope.space), placed.bearer or None
    text = f"{_name(state, card)} stays in play on {mention(bearer) if bearer else space}."
    _say(log, events.CardPlaced(text, placed.owner, card, placed.id, space, bearer))


def triggered(state: State, log: Log, scope: Scope) -> None:
    who, lineup = mention(scope.seat), state.lineup
    if scope.source == "stage":
        text = f"{who} sets off an effect of {lineup.stage.name}."
    else:
        name = _name(state, scope.card) if scope.card else lineup.hunters[scope.seat].talent.name
        text = f"{who}'s {name} takes effect."
    _say(log, events.Triggered(text, scope.seat, scope.source, scope.card or None))


def boosted(log: Log, grant: Granted) -> None:
    change = ("" if grant.stat in CONDITIONS else "gets ") + stat_change(grant.stat, grant.amount)
    text = f"{mention(grant.seat)} {change} for now."
    _say(log, events.Boosted(text, grant.seat, grant.stat, grant.amount, grant.last_turn))


def foiled(state: State, log: Log, happening: Happening, reason: str) -> None:
    if happening.event == "card_played":
        what = _name(state, happening.card)
    else:
        nouns = {"damage": "damage", "healed": "healing", "destroyed": "destruction"}
        what = f"The {nouns.get(happening.event, happening.kind)}"
    text = f"{what} {'is cancelled' if reason == 'cancelled' else 'misses'}."
    _say(log, events.Foiled(text, happening.event, happening.card or None, reason))


def adjusted(log: Log, happening: Happening) -> None:
    noun = "damage to" if happening.event == "damage" else "healing of"
    text = f"The {noun} {mention(happening.subject)} is now {happening.amount}."
    _say(log, events.Adjusted(text, happening.subject, happening.amount))


def window_opened(state: State, log: Log, happening: Happening) -> None:
    asked = listed(map(mention, state.asked))
    text = f"{describe(state, happening, mention)}. {asked} may answer."
    _say(log, events.WindowOpened(text, state.asked, happening.event, happening.timing))


def window_closed(log: Log, sigmas: Sequence[int]) -> None:
    if not sigmas:
        _say(log, events.WindowClosed("Nobody answers.", None, False))
        return
    first, *void = sigmas
    text = f"{mention(first)} answers."
    private = events.WindowClosed(
        f"{text} Their Sigma comes first in seat order, so you keep yours, unpaid.", first, True
    )
    public = events.WindowClosed(text, first, False)
    seats = tuple(sorted(void))
    log.append(Entry(public, private, seats, set_aside=seats) if void else Entry(public))


def eliminated(log: Log, seat: int) -> None:
    _say(log, events.Eliminated(f"{mention(seat)} is eliminated.", seat))


def time_up(log: Log) -> None:
    _say(log, events.TimeUp("Time is up."))


def tiebreak_started(log: Log) -> None:
    text = f"HP and Payments are level. {mention(1)} and {mention(2)} play rock, paper, scissors."
    _say(log, events.TiebreakStarted(text))


def throws_shown(log: Log, shapes: tuple[str, str], winner: int | None) -> None:
    result = f"{mention(winner)} takes it" if winner else "a tie"
    text = f"{mention(1)} throws {shapes[0]} and {mention(2)} {shapes[1]}: {result}."
    _say(log, events.ThrowsShown(text, shapes, winner))


def decided(log: Log, team: int, decided_by: str) -> None:
    text = f"{mention(team)} and {mention(team + 2)} win {VICTORIES[decided_by]}."
    _say(log, events.Decided(text, team, decided_by))


def hunter_in(state: State, seat: int) -> str:
    return f"{state.lineup.hunters[seat].name} (seat {seat})"
