"""Cheap guesses at which moves and which spaces for a card are worth simulating."""

from collections.abc import Sequence
from itertools import groupby

from bots.players.target_rich.appraisal import Sense
from bots.players.target_rich.evaluation import APPROACH, CHARGE, DANGER, impatience, quarry, threat
from games.engines.target_rich import selectors, turn
from games.engines.target_rich import vocabulary as words
from games.engines.target_rich.actions import Move, Play
from games.engines.target_rich.grid import DISTANCE, NUMBERS
from games.engines.target_rich.library import partner_of, team_of
from games.engines.target_rich.state import State

SETTLING_EVENTS = ("landed", "turn_end", "turn_start")


class Ground:
    """Scores the spaces on which the active Hunter might stand."""

    def __init__(self, state: State, sense: Sense) -> None:
        seat = state.active
        living = state.living()
        haste = impatience(state, team_of(seat))
        self.approach, self.danger = APPROACH + CHARGE * haste, DANGER * 0.7 * (1 - haste)
        self.enemies = [
            (DISTANCE[state.spaces[e]], threat(state, sense, e), 1.35 - 0.05 * state.hp[e])
            for e in living
            if e % 2 != seat % 2
        ]
        self.quarry = DISTANCE[state.spaces[quarry(state, seat, living)]]
        self.range = selectors.range_of(state, seat)
        self.strike = selectors.strength(state, seat, "strike")
        self.blows = [
            (sense.cards[card].reach, sense.cards[card].damage * 0.4)
            for card in dict.fromkeys(state.hands[seat])
            if sense.cards[card].damage and state.lineup.cards[card].cost <= state.payments[seat]
        ]
        partner = partner_of(seat)
        hurt = partner in living and state.hp[partner] < state.hp[seat]
        self.heal = selectors.strength(state, seat, "heal") * hurt * 0.6
        self.partner = DISTANCE[state.spaces[partner]]
        self.crossing: list[tuple[int, float]] = []
        self.settling: list[tuple[int, float]] = []
        hooks = [(hook, selectors.STAGE_SCOPES[seat]) for hook in sense.stage_hooks]
        for placed in state.in_play:
            hooks += [(hook, placed.scope) for hook in sense.cards[placed.scope.card].hooks]
        for (when, gain), scope in hooks:
            hunters, last_round = when.subject, when.to_round or state.round
            if hunters and selectors.is_who(hunters.who, scope, seat):
                area = selectors.area(state, hunters, scope, seat)
                ours = gain if scope.seat % 2 == seat % 2 else -gain * 0.5 * (1 - haste / 2)
                if when.event == "crossed":
                    self.crossing.append((area, ours))
                elif when.event in SETTLING_EVENTS and when.from_round <= state.round <= last_round:
                    self.settling.append((area, ours))

    def score(self, space: int, *, attacking: bool = True) -> float:
        score, attack = -self.approach * self.quarry[space], 0.0
        for distances, danger, weight in self.enemies:
            distance = distances[space]
            score -= self.danger * danger.at(distance)
            damage: float = self.strike if distance <= self.range else 0
            for reach, blow in self.blows:
                if distance <= reach:
                    damage += blow
            attack = max(attack, damage * weight)
        if self.heal and self.partner[space] <= self.range:
            score += self.heal
        for area, gain in self.settling:
            if area >> space & 1:
                score += gain
        return score + attack * attacking

    def route_score(self, move: Move) -> float:
        score = self.score(NUMBERS[move.to])
        for area, gain in self.crossing:
            score += gain * sum([area >> NUMBERS[name] & 1 for name in move.path])
        return score


def best_moves(state: State, sense: Sense, count: int) -> list[Move]:
    """The most promising routes, each to a different space."""
    moves = turn.moves(state)
    if not moves:
        return []
    best: dict[str, Move] = {}
    for move in sorted(moves, key=Ground(state, sense).route_score, reverse=True):
        best.setdefault(move.to, move)
        if len(best) == count:
            break
    return list(best.values())


def best_plays(state: State, sense: Sense, type: str, spaces: int) -> list[Play]:
    """Every card and target, but only a few of the spaces that each could take."""
    found: list[Play] = []
    for (card, _), group in groupby(turn.plays(state, type), lambda play: (play.card, play.target)):
        plays = list(group)
        if len(plays) > spaces and plays[0].space:
            plays = _by_space(state, sense, state.lineup.cards[card], plays)[:spaces]
        found += plays
    return found


def _by_space(state: State, sense: Sense, card: words.Card, plays: Sequence[Play]) -> list[Play]:
    if any(
        isinstance(effect, words.Relocate) and effect.to.who == "you" for effect in card.effects
    ):
        ground, attacking = Ground(state, sense), card.type == "alpha"
        return sorted(
            plays, key=lambda p: -ground.score(NUMBERS[p.space or ""], attacking=attacking)
        )
    traits = sense.cards[card.id]
    selected = [when.provided or when.subject for when, _ in traits.hooks]
    selected += [modifier.to for modifier, _ in traits.aura]
    helps = any(each and each.who in ("friendly", "you", "partner") for each in selected)
    foci = [
        DISTANCE[state.spaces[seat]]
        for seat in state.living()
        if (seat % 2 == state.active % 2) == helps
    ]

    def remoteness(play: Play) -> int:
        distances = [focus[NUMBERS[play.space or ""]] for focus in foci]
        return min(distances) + sum([min(distance, 3) for distance in distances])

    return sorted(plays, key=remoteness)
