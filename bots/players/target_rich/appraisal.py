"""Rough worth of cards and effects, in HP, read from the vocabulary and never from an id."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from games.engines.target_rich import vocabulary as words
from games.engines.target_rich.library import Lineup

PAYMENT = 0.45
CARD = 0.45
STATS = {
    "strike": 0.7,
    "heal": 0.5,
    "range": 0.25,
    "movement": 0.15,
    "cost": -0.35,
    "payment_cap": 0.1,
    "damage_taken": -1.0,
    "invincible": 1.5,
    "no_move": -0.6,
    "no_ability": -1.4,
    "no_actions": -0.9,
}
SIDES = {"you": 1, "partner": 1, "friendly": 1, "enemy": -1, "any": 0}
LANE_REACH = 4
"""A lane is long, but takes movement to get into."""


class Hook(NamedTuple):
    """A trigger, and what its controller gains each time it fires."""

    when: words.When
    gain: float


class CardSense(NamedTuple):
    keep: float
    """What it is worth to have the card in hand."""
    damage: int
    reach: int
    hooks: tuple[Hook, ...]
    aura: tuple[tuple[words.Modifier, float], ...]


def _sides(card: words.Card | None, when: words.When | None) -> dict[str, int]:
    sides = SIDES | {"target": SIDES.get(card.target.who, -1) if card and card.target else -1}
    for role in ("actor", "subject"):
        hunters = getattr(when, role, None)
        sides[role] = sides.get(hunters.who, 0) if hunters else -1
    return sides


def worth(effects: Iterable[words.AnyEffect], sides: dict[str, int], event: str = "") -> float:
    total = 0.0
    for effect in effects:
        side = sides[effect.to.who] if hasattr(effect, "to") else 1
        match effect:
            case words.Damage():
                total -= side * effect.amount
            case words.Heal():
                total += side * effect.amount * 0.8
            case words.Payment():
                total += side * effect.amount * PAYMENT
            case words.Draw():
                total += effect.amount * CARD
            case words.Discard():
                total -= side * effect.amount * CARD
            case words.Grant():
                total += side * effect.amount * STATS[effect.stat]
            case words.Adjust():
                total += sides["subject"] * effect.amount * (-1 if event == "damage" else 0.8)
            case words.If():
                total += (
                    worth(effect.then, sides, event) + worth(effect.otherwise, sides, event)
                ) / 2
            case words.Cancel():
                total += 1.8
            case _:
                total += 0.5
    return total


def hooks(power: words.Power, card: words.Card | None = None) -> tuple[Hook, ...]:
    return tuple(
        Hook(each.when, worth(each.effects, _sides(card, each.when), each.when.event))
        for each in power.triggers
    )


def _reach(card: words.Card, hunter: words.Hunter, to: words.Hunters) -> int:
    aimed = card.target if to.who == "target" and card.target else to
    if aimed.in_range:
        return hunter.range
    reach = aimed.within if aimed.within is not None else LANE_REACH if aimed.lane else 8
    return reach + (card.space.within or 4 if aimed.of == "space" and card.space else 0)


def card_sense(card: words.Card, hunter: words.Hunter) -> CardSense:
    sides = _sides(card, card.when)
    value = worth(card.effects, sides, card.when.event if card.when else "")
    triggers: tuple[Hook, ...] = ()
    aura: tuple[tuple[words.Modifier, float], ...] = ()
    if ongoing := card.ongoing:
        triggers = hooks(ongoing, card)
        aura = tuple((m, sides[m.to.who] * m.amount * STATS[m.stat]) for m in ongoing.modifiers)
        turns = 3 if ongoing.until == "destroyed" else 1
        value += 0.8 * sum(hook.gain for hook in triggers) * min(ongoing.uses or turns, 3)
        value += sum(gain for _, gain in aura) * turns
    flat = [each for e in card.effects for each in (e.then if isinstance(e, words.If) else (e,))]
    blows = [e for e in flat if isinstance(e, words.Damage) and sides[e.to.who] < 0]
    if card.when:
        blows = []
    return CardSense(
        keep=0.3 + 0.3 * max(0.0, value - PAYMENT * card.cost) + 0.2 * card.ultra,
        damage=sum(blow.amount for blow in blows),
        reach=min((_reach(card, hunter, blow.to) for blow in blows), default=0),
        hooks=triggers,
        aura=aura,
    )


class Sense:
    """All that a bot works out once for a match's stage and Hunters."""

    def __init__(self, lineup: Lineup) -> None:
        self.quiet = lineup.without_windows()
        self.stage_hooks = hooks(lineup.stage)
        self.cards: dict[str, CardSense] = {}
        self.punch = [0.0] * 5
        """By seat, the damage of an average card of the deck."""
        self.punch_reach = [0] * 5
        for seat, hunter in lineup.hunters.items():
            self.cards |= {card.id: card_sense(card, hunter) for card in hunter.cards}
            deck = [self.cards[card.id] for card in hunter.cards for _ in range(card.copies)]
            damage = sum(card.damage for card in deck)
            self.punch[seat] = damage / len(deck)
            self.punch_reach[seat] = round(sum(c.damage * c.reach for c in deck) / (damage or 1))


@lru_cache(maxsize=64)
def sense_of(lineup: Lineup) -> Sense:
    return Sense(lineup)
