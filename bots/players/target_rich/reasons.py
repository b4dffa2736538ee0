"""Why one line of play is better than another, in a sentence.

Each finder compares the two lines in one respect. The weightiest findings make the sentence.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from statistics import fmean
from typing import NamedTuple

from bots.players.target_rich.appraisal import CARD, PAYMENT, STATS
from bots.players.target_rich.evaluation import ongoing_worth, quarry
from bots.players.target_rich.results import Result
from games.engines.target_rich import events, selectors
from games.engines.target_rich.actions import PASS, Strike
from games.engines.target_rich.grid import NAMES, NOWHERE
from games.engines.target_rich.library import SEATS, partner_of, team_of
from games.engines.target_rich.wording import count, listed, stat_change

ANY_THROW = "No throw is better than another, so be unpredictable."
DECISIVE = 100.0
LONGEST = 120
"""A second finding is left out if the sentence would have more characters than this."""
MOST_PLAYOUTS = 0.8
"""A gain in the next round is only named if this share of the playouts show one."""
PARTICIPLES = {
    "win": "won",
    "deal": "dealt",
    "keep": "kept",
    "put": "put",
    "give": "given",
    "take": "taken",
    "draw": "drawn",
    "make": "made",
    "stop": "stopped",
    "set": "set",
}
FORBIDDEN = {"no_move": "moving", "no_ability": "using an ability", "no_actions": "playing cards"}


class Finding(NamedTuple):
    weight: float
    """Roughly in HP."""
    verb: str
    rest: str

    def clause(self, in_hindsight: bool) -> str:
        participle = PARTICIPLES.get(self.verb, f"{self.verb.removesuffix('e')}ed")
        return f"{participle if in_hindsight else self.verb} {self.rest}".strip()


def sentence(better: Result, other: Result, *, in_hindsight: bool) -> str:
    """In hindsight `other` was played. Otherwise it is only something to compare with."""
    found = sorted((each for find in FINDERS for each in find(better, other)), reverse=True)
    if not found:
        return _without_findings(better, in_hindsight)
    text = ("You could have " if in_hindsight else "You can ") + found[0].clause(in_hindsight)
    for second in found[1:2]:
        alike = second.verb == found[0].verb
        longer = f"{text}, and {second.rest if alike else second.clause(in_hindsight)}"
        if found[0].weight < DECISIVE and len(longer) < LONGEST:
            text = longer
    return f"{text}."


def _without_findings(better: Result, in_hindsight: bool) -> str:
    if in_hindsight:
        return "It would have left your team better placed for the next round."
    if better.actions == [PASS]:
        return "No Sigma is worth its cost here, so keep your cards and Payments."
    if not better.actions:
        return "Nothing else that you can do this turn is worth its cost."
    return "This leaves your team best placed for the next round."


def _who(line: Result, seat: int) -> str:
    hunters = line.start.lineup.hunters
    if seat == line.seat:
        return "yourself"
    if seat == partner_of(line.seat):
        return "your partner"
    name = hunters[seat].name
    shared = name in (hunters[line.seat].name, hunters[partner_of(line.seat)].name)
    return f"the enemy {name}" if shared else name


def _card(line: Result, card: str) -> str:
    return line.start.lineup.cards[card].name


def _enemies(line: Result) -> list[int]:
    return [seat for seat in SEATS if not line.is_ours(seat)]


def _means(line: Result, victims: Iterable[int]) -> str:
    """With what these Hunters are hurt, or "" if the stage or a talent has a part in it."""
    names = []
    for blow in line.told(events.Damaged):
        if blow.amount and blow.seat in victims:
            if not blow.card and not (blow.by == line.seat and Strike(blow.seat) in line.actions):
                return ""
            names.append(_card(line, blow.card) if blow.card else "a strike")
    return f" with {listed(dict.fromkeys(names))}" if names else ""


def _ending(better: Result, other: Result) -> Iterator[Finding]:
    team, fallen = team_of(better.seat), better.eliminated()
    beaten = [seat for seat in _enemies(better) if seat in fallen]
    if better.ended.winner == team and other.ended.winner != team:
        how = _means(better, beaten) if beaten else " as time runs out"
        yield Finding(DECISIVE, "win", f"the match{how}")
    elif other.ended.winner == 3 - team and better.ended.winner != 3 - team:
        yield Finding(DECISIVE, "avoid", "losing the match here")
    for seat in set(beaten) - other.eliminated():
        yield Finding(8, "eliminate", _who(better, seat) + _means(better, [seat]))
    for seat in other.eliminated() - fallen:
        if seat == better.seat:
            yield Finding(8, "survive", "")
        elif better.is_ours(seat):
            yield Finding(8, "keep", "your partner alive")


def _damage_dealt(better: Result, other: Result) -> Iterator[Finding]:
    dealt, instead = better.damage(ours=False), other.damage(ours=False)
    if not dealt or set(dealt) & better.eliminated() - other.eliminated():
        return
    (victim, amount), *second = dealt.most_common()
    what = f"{amount} damage to {_who(better, victim)}"
    if second:
        what += f" and {second[0][1]} to {_who(better, second[0][0])}"
    if (more := dealt.total() - instead.total()) > 0:
        if instead:
            yield Finding(
                more, "deal", f"{what}{_means(better, dealt)} instead of {instead.total()}"
            )
        else:
            yield Finding(more, "deal", what + _means(better, dealt))
    elif not second and instead and victim not in instead:
        hp = better.start.hp
        if all(hp[victim] < hp[seat] for seat in instead):
            yield Finding(1, "deal", f"{what}, the weaker enemy")
        elif not better.start.lineup.hunters[partner_of(victim)].strike:
            yield Finding(1, "deal", f"{what}, whose healer cannot win alone")


def _causes(line: Result, seat: int) -> Counter[str]:
    """A Hunter's damage by the card or stage that deals it, and under "" all the rest."""
    causes: Counter[str] = Counter()
    for blow in line.told(events.Damaged):
        if blow.seat == seat:
            nameless = "" if blow.by else line.start.lineup.stage.name
            causes[_card(line, blow.card) if blow.card else nameless] += blow.amount
    return causes


def _damage_avoided(better: Result, other: Result) -> Iterator[Finding]:
    taken, instead = better.damage(ours=True), other.damage(ours=True)
    for seat, less in (instead - taken).items():
        if seat in other.eliminated() or taken.total() >= instead.total():
            continue
        causes = _causes(other, seat) - _causes(better, seat)
        what = f"{less} damage" + ("" if "" in causes else f" from {listed(causes)}")
        if seat == better.seat:
            yield Finding(less, "avoid", what)
        else:
            yield Finding(less, "spare", f"your partner {what}")


def _healing(better: Result, other: Result) -> Iterator[Finding]:
    for seat, more in (better.healing() - other.healing()).items():
        amount = f"{more} more HP" if other.healing()[seat] else f"{more} HP"
        yield Finding(0.8 * more, "heal", f"{_who(better, seat)} by {amount}")


def _place(line: Result, card: events.CardPlaced) -> str | None:
    return _who(line, card.bearer) if card.bearer else card.space


def _cards_in_play(better: Result, other: Result) -> Iterator[Finding]:
    elsewhere = {each.card: _place(other, each) for each in other.told(events.CardPlaced)}
    for each in better.told(events.CardPlaced):
        placed, where = better.state.placed(each.in_play), _place(better, each)
        if placed and better.is_ours(each.seat) and where != elsewhere.get(each.card):
            weight = max(0.6, ongoing_worth(better.state, better.sense, placed))
            if each.card in elsewhere:
                weight, where = 0.3, f"{where} instead of {elsewhere[each.card]}"
            yield Finding(weight, "put", f"{_card(better, each.card)} on {where}")
    for gone in better.told(events.CardDiscarded):
        stays = other.state.placed(gone.in_play or 0)
        if gone.reason == "destroyed" and stays and not better.is_ours(gone.seat):
            yield Finding(1.2, "destroy", _card(better, gone.card))
    for foiled in better.told(events.Foiled):
        if foiled.event == "card_played" and foiled not in other.told(events.Foiled):
            yield Finding(2.5, "stop", _card(better, foiled.card or ""))


def _boosts(better: Result, other: Result) -> Iterator[Finding]:
    for boost in better.told(events.Boosted):
        gain = STATS[boost.stat] * boost.amount * (1 if better.is_ours(boost.seat) else -1)
        lasts = boost.last_turn > better.start.turn and better.ended.spaces[boost.seat] != NOWHERE
        if gain > 0 and lasts and boost not in other.told(events.Boosted):
            who = _who(better, boost.seat)
            if boost.stat in FORBIDDEN:
                yield Finding(gain, "stop", f"{who} from {FORBIDDEN[boost.stat]}")
            elif boost.stat == "invincible":
                yield Finding(gain, "make", f"{who} invincible")
            else:
                yield Finding(gain, "give", f"{who} {stat_change(boost.stat, boost.amount)}")


def _payments(better: Result, other: Result) -> Iterator[Finding]:
    if not (better.payments_are_known() and other.payments_are_known()):
        return
    for seat in better.state.living():
        now, who = better.state.payments[seat], _who(better, seat)
        more = now - other.state.payments[seat]
        if more < 0 and not better.is_ours(seat) and now < better.start.payments[seat]:
            yield Finding(-more * PAYMENT, "take", f"{count(-more, 'Payment')} from {who}")
        elif more > 0 and seat == partner_of(better.seat):
            yield Finding(more * PAYMENT, "give", f"{who} {count(more, 'Payment')}")
        elif more > 0 and seat == better.seat:
            verb = "gain" if now - better.start.payments[seat] >= more else "save"
            what = count(more, "Payment") + _purpose(better, other)
            yield Finding(more * PAYMENT + 0.2 * (" for " in what), verb, what)


def _purpose(better: Result, other: Result) -> str:
    """A held card that only the better line can pay for: a Sigma now, or any other next turn."""
    seat, cards = better.seat, better.start.lineup.cards
    for held in sorted(_kept(better), key=lambda card: -cards[card].cost):
        due = cards[held].cost - (cards[held].type != "sigma")
        if other.state.payments[seat] < due <= better.state.payments[seat]:
            return f" for {cards[held].name}"
    return ""


def _kept(line: Result) -> Counter[str]:
    return Counter(line.start.hands[line.seat]) - line.spent()


def _hands(better: Result, other: Result) -> Iterator[Finding]:
    if kept := _kept(better) - _kept(other):
        names = listed(_card(better, card) for card in kept)
        yield Finding(sum(better.sense.cards[c].keep for c in kept), "keep", f"{names} for later")
    ours, theirs = (
        sum(line.is_ours(drawn.seat) for drawn in line.told(events.CardDrawn))
        for line in (better, other)
    )
    if (more := ours - theirs) > 0:
        yield Finding(more * CARD, "draw", "an extra card" if more == 1 else f"{more} extra cards")
    for back in better.told(events.CardRecovered):
        if back.seat == better.seat and back not in other.told(events.CardRecovered):
            yield Finding(0.7, "recover", _card(better, back.card))
    robbed, anyway = (
        {lost.seat for lost in line.told(events.CardDiscarded) if lost.reason == "forced"}
        for line in (better, other)
    )
    for seat in robbed - anyway:
        if not better.is_ours(seat):
            yield Finding(CARD, "make", f"{_who(better, seat)} discard")


def _reach(better: Result, other: Result) -> Iterator[Finding]:
    for friend in (better.seat, partner_of(better.seat)):
        escaped = [
            enemy
            for enemy in _enemies(better)
            if better.distance(enemy, friend)
            and other.can_strike(enemy, friend)
            and not better.can_strike(enemy, friend)
        ]
        if escaped:
            weight = 0.45 * sum(selectors.strength(other.ended, e, "strike") for e in escaped)
            weight *= 2 if better.ended.hp[friend] <= 4 else 1
            whose = "either enemy's" if escaped[1:] else f"{_who(better, escaped[0])}'s"
            if friend == better.seat:
                yield Finding(weight, "stay", f"out of reach of {whose} strike")
            else:
                yield Finding(weight, "put", f"your partner out of reach of {whose} strike")


def _approach(better: Result, other: Result) -> Iterator[Finding]:
    seat, state = better.seat, better.ended
    if better.start.asked or state.winner or state.spaces[seat] == NOWHERE:
        return
    goal = quarry(state, seat, state.living())
    near, far = better.distance(seat, goal), other.distance(seat, goal)
    if near and far and near < far:
        who = _who(better, goal)
        if better.can_strike(seat, goal) > other.can_strike(seat, goal) and goal % 2 != seat % 2:
            yield Finding(0.4, "move", f"close enough to threaten {who} next turn")
        elif not better.damage(ours=False):
            yield Finding(0.2, "end", f"your turn closer to {who}")


def _stage(better: Result, other: Result) -> Iterator[Finding]:
    """Standing where the stage will give something at the start of the Hunter's next turn."""
    seat, scope = better.seat, selectors.STAGE_SCOPES[better.seat]
    for when, gain in better.sense.stage_hooks:
        last = when.to_round or better.start.round + 1
        if when.event == "turn_start" and when.from_round <= better.start.round + 1 <= last:
            here, there = (
                bool(when.subject and selectors.fits(line.ended, when.subject, scope, seat))
                for line in (better, other)
            )
            if gain > 0 and here and not there:
                space, stage = NAMES[better.ended.spaces[seat]], better.start.lineup.stage.name
                yield Finding(gain, "end", f"on {space}, where {stage} rewards you next turn")


def _next_round(better: Result, other: Result) -> Iterator[Finding]:
    """What the playouts show beyond this turn. It is a guess, so it counts for less."""
    for seat in SEATS:
        if better.ended.spaces[seat] == NOWHERE or other.ended.spaces[seat] == NOWHERE:
            continue
        sign = 1 if better.is_ours(seat) else -1
        now = max(0, sign * (better.ended.hp[seat] - other.ended.hp[seat]))
        gains = [
            sign * (one.hp[seat] - another.hp[seat]) - now
            for one, another in zip(better.futures, other.futures, strict=True)
        ]
        gain = round(fmean(gains))
        if gain < 1 or sum(each > 0 for each in gains) < MOST_PLAYOUTS * len(gains):
            continue
        what = f"about {gain} damage"
        if seat == better.seat:
            yield Finding(0.3 * gain, "avoid", f"{what} in the next round")
        elif sign > 0:
            yield Finding(0.3 * gain, "spare", f"your partner {what} in the next round")
        else:
            yield Finding(0.3 * gain, "set", f"up {what} to {_who(better, seat)} in the next round")


FINDERS = (
    _ending,
    _damage_dealt,
    _damage_avoided,
    _healing,
    _cards_in_play,
    _boosts,
    _payments,
    _hands,
    _reach,
    _approach,
    _stage,
    _next_round,
)
