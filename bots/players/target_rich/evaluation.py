"""How good a position is for a team, in HP, by rules of thumb. `chances` has fitted weights."""

from typing import NamedTuple

from bots.players.target_rich.appraisal import PAYMENT, STATS, Sense
from games.engines.target_rich import selectors
from games.engines.target_rich import vocabulary as words
from games.engines.target_rich.grid import DISTANCE, NOWHERE
from games.engines.target_rich.library import partner_of
from games.engines.target_rich.state import Placed, State

WIN = 60.0
ALIVE = 5.0
DANGER = 0.45
"""The share of the damage that the enemy could deal next which is counted as dealt."""
MENACE = 0.3
"""The same for ours. It is less, since the enemy moves first."""
APPROACH = 0.1
CHARGE = 0.5
"""What a team with no patience left adds to `APPROACH`, the worth of being one space nearer."""
PATIENT_ROUNDS = 6
ROUNDS_TO_LOSE_PATIENCE = 6
LAST_ROUNDS = 3
HAND_SHARES = (1.0, 0.95, 0.8, 0.6, 0.45, 0.3, 0.1)
SEEN_IN_THREATS = frozenset({"strike", "range", "movement", "no_move", "no_ability", "invincible"})


class Threat(NamedTuple):
    """What a Hunter could do in their next turn, by public facts."""

    strike: int
    reach: int
    punch: float
    punch_reach: int

    def at(self, distance: int) -> float:
        return self.strike * (distance <= self.reach) + self.punch * (distance <= self.punch_reach)


def health(hp: float) -> float:
    """Concave, so that damage is gathered on one enemy and spread among friends."""
    return ALIVE + hp * (1.35 - 0.035 * hp) if hp > 0 else 0.0


def stake(state: State, seat: int) -> float:
    """By the mercy rule, a pure healer's team stands or falls with the other Hunter."""
    hunters, partner = state.lineup.hunters, partner_of(seat)
    if state.spaces[partner] == NOWHERE:
        return 1.1
    return 0.9 + 0.4 * (not hunters[partner].strike) + 0.1 * bool(hunters[seat].strike)


def threat(state: State, sense: Sense, seat: int) -> Threat:
    movement = selectors.movement_of(state, seat)
    stopped = selectors.has(state, seat, "no_ability")
    means = min(len(state.hands[seat]), 3) * min(state.payments[seat] + 1, 3) / 3
    return Threat(
        strike=0 if stopped else selectors.strength(state, seat, "strike"),
        reach=movement + selectors.range_of(state, seat),
        punch=sense.punch[seat] * means * 0.6,
        punch_reach=movement + sense.punch_reach[seat],
    )


def hand_worth(sense: Sense, hand: tuple[str, ...]) -> float:
    keeps = sorted([sense.cards[card].keep for card in hand], reverse=True)
    return sum([keep * share for keep, share in zip(keeps, HAND_SHARES, strict=False)])


def purse_worth(state: State, seat: int) -> float:
    payments = state.payments[seat]
    # A full purse wastes the next turn's Payment.
    full = payments >= 3 and seat != state.active and payments >= selectors.payment_cap(state, seat)
    return PAYMENT * (payments - 0.7 * full)


def nearness(state: State, hunters: words.Hunters | None, placed: Placed) -> float:
    """1 if somebody is selected now, falling with how far the nearest is from being so."""
    if hunters is None or hunters.within is None:
        return 1.0
    centre = selectors.place(state, hunters.of, placed.scope)
    gap = 9
    for seat, space in enumerate(state.spaces):
        if NOWHERE not in (space, centre) and selectors.is_who(hunters.who, placed.scope, seat):
            gap = min(gap, DISTANCE[centre][space] - hunters.within)
    return max(0.25, 0.8 - 0.13 * max(gap, -1))


def ongoing_worth(state: State, sense: Sense, placed: Placed) -> float:
    """For its controller."""
    card = sense.cards[placed.scope.card]
    turns = 1 if placed.last_turn else 3
    value = 0.3 if placed.link != NOWHERE else 0.1
    for when, gain in card.hooks:
        times = min(turns if placed.uses is None else placed.uses, 3)
        value += 0.85 * gain * times * nearness(state, when.provided or when.subject, placed)
    for modifier, gain in card.aura:
        passing = turns == 1 and modifier.stat in SEEN_IN_THREATS
        value += gain * (0.3 if passing else 2 * turns - 1) * nearness(state, modifier.to, placed)
    return value


def impatience(state: State, team: int) -> float:
    """From 0 to 1: how much a team would rather fight on bad terms than go on waiting.

    A view does not show the hour, so it grows with the rounds played, and sooner for the team that
    would lose on HP. Under a round limit that team is also in a hurry in the last rounds.
    """
    waited = (state.round - PATIENT_ROUNDS) / ROUNDS_TO_LOSE_PATIENCE
    if hp_lead(state, team) > 0:
        waited -= 0.5
    elif state.last_round is not None:
        waited = max(waited, 1 - (state.last_round - state.round) / LAST_ROUNDS)
    return min(1.0, max(0.0, waited))


def hp_lead(state: State, team: int) -> int:
    return state.hp[team] + state.hp[team + 2] - state.hp[3 - team] - state.hp[5 - team]


def evaluate(state: State, sense: Sense, team: int, haste: float = 0.0) -> float:
    """`haste` is the team's impatience, which discounts its own HP and draws it to the enemy."""
    if state.winner:
        return (WIN if state.winner == team else -WIN) + hp_lead(state, team)
    spaces, hp, side = state.spaces, state.hp, team % 2
    living = state.living()
    exposed = [seat for seat in living if not selectors.has(state, seat, "invincible")]
    exposed.sort(key=hp.__getitem__)
    incoming = [0.0] * 5
    value = 0.0
    for seat in living:
        distances, danger = DISTANCE[spaces[seat]], threat(state, sense, seat)
        victim, most = 0, 0.0
        for enemy in exposed:
            if enemy % 2 != seat % 2 and (damage := danger.at(distances[spaces[enemy]])) > most:
                victim, most = enemy, damage
        incoming[victim] += most
        means = purse_worth(state, seat) + hand_worth(sense, state.hands[seat])
        if seat % 2 == side:
            value += (
                means - (APPROACH + CHARGE * haste) * distances[spaces[quarry(state, seat, living)]]
            )
        else:
            value -= means
    for seat in living:
        now = health(hp[seat])
        at_risk = now - health(hp[seat] - incoming[seat])
        if seat % 2 == side:
            value += stake(state, seat) * (now - DANGER * (1 - haste) * at_risk) * (1 - haste / 2)
        else:
            value -= stake(state, seat) * (now - MENACE * at_risk)
    for placed in state.in_play:
        gain = ongoing_worth(state, sense, placed)
        value += gain if placed.scope.seat % 2 == side else -gain * (1 - haste / 2)
    for grant in state.grants:
        gain = STATS[grant.stat] * grant.amount * (0.4 if grant.stat in SEEN_IN_THREATS else 1.0)
        value += gain if grant.seat % 2 == side else -gain
    return value


def quarry(state: State, seat: int, living: list[int]) -> int:
    """Whom a Hunter wants to be near: the weaker enemy, or for a pure healer the partner."""
    if not state.lineup.hunters[seat].strike and partner_of(seat) in living:
        return partner_of(seat)
    distances, best, least = DISTANCE[state.spaces[seat]], seat, 99
    for enemy in living:
        effort = state.hp[enemy] + distances[state.spaces[enemy]]
        if enemy % 2 != seat % 2 and effort < least:
            best, least = enemy, effort
    return best
