"""Small positions for tests: four Hunters on a stage, with nothing else unless it is asked for."""

import json
from functools import cache

import pytest
import yaml

from games.engines.protocol import IllegalAction, Pack, Setup
from games.engines.target_rich.actions import (
    END_TURN,
    PASS,
    Heal,
    Move,
    Options,
    Play,
    Recycle,
    Strike,
)
from games.engines.target_rich.engine import TargetRichEngine
from games.engines.target_rich.grid import NOWHERE, NUMBERS, name_of
from games.engines.target_rich.library import SEATS, Library
from games.engines.target_rich.packs.loading import load_packs

SECRET = bytes(32)

JAB = (
    "{name: Jab, type: alpha, cost: 1, target: enemy, effects: {do: damage, amount: 1, to: target}}"
)
HOOK = JAB.replace("Jab", "Hook").replace("alpha", "omega")
NOVA = """{name: Nova, type: alpha, ultra: yes, cost: 1, target: enemy,
    effects: {do: damage, amount: 4, to: target}}"""
VETO = """{name: Veto, type: sigma, cost: 1, effects: {do: cancel},
    when: {event: card_played, timing: before, actor: enemy}}"""
BLOCK = """{name: Block, type: sigma, cost: 1, effects: {do: adjust, amount: -1},
    when: {event: damage, timing: before, subject: friendly}}"""
FLAG = """{name: Flag, type: alpha, cost: 0, space: {within: 3},
    ongoing: {anchor: space, until: destroyed}}"""


def alpha(name, fields):
    return f"{{name: {name}, type: alpha, cost: 0, {fields}}}"


def pack(hunters=(), stages=()):
    return Pack(
        "test.yaml", json.dumps({"format": 1, "hunters": hunters, "stages": stages}).encode()
    )


def read(text):
    return yaml.load(text, yaml.CSafeLoader)


def hunter(name, cards=(), talent="", **numbers):
    """A Hunter with two copies of each card, and Filler to make up the deck."""
    deck = [{"copies": 2} | read(card) for card in cards]
    filler = read(alpha("Filler", "effects: {do: payment, amount: 1}"))
    deck.append(filler | {"copies": 15 - sum(card["copies"] for card in deck)})
    printed = {"strike": 2, "range": 2, "movement": 3} | numbers
    return {"name": name, **printed, "talent": read(f"{{name: Knack, {talent}}}"), "cards": deck}


@cache
def engine_with(cards=(), talent="", stage=""):
    hunters = [
        hunter("Tester", cards, talent),
        hunter("Mate", cards, heal=1),
        hunter("Nurse", cards, strike=0, heal=2),
    ]
    bare = read(f"{{name: Bare, homes: [A1, I9, I1, A9], {stage}}}")
    return TargetRichEngine(Library(load_packs([pack(hunters, [bare])])))


class Scene:
    """Seat 1 is about to move, and everybody has 3 Payments.

    Seats 1 and 2 are Testers (strike 2, range 2, movement 3), and their Mates also heal 1.
    `at` gives the spaces in seat order. Cards are named by the end of their ids.
    """

    def __init__(
        self,
        *cards,
        talent="",
        rules="",
        stage="bare",
        hunters="tester tester mate mate",
        at="C3 D3 A9 I9",
        hands=None,
        discards=None,
        deck=(),
        hp=None,
        payments=None,
    ):
        self.engine = engine_with(cards, talent, rules)
        picks = dict(zip(SEATS, hunters.split(), strict=True))
        self.state = state = self.engine.start(Setup(SECRET, Options(stage), picks, first_seat=1))
        self.log = []
        state.spaces = [NOWHERE, *(NUMBERS[name] for name in at.split())]
        state.decks = [(), tuple(deck), ()]
        for seat in SEATS:
            state.hp[seat] = (hp or {}).get(seat, 10)
            state.payments[seat] = (payments or {}).get(seat, 3)
            state.hands[seat] = tuple(sorted(self.ids(seat, (hands or {}).get(seat, ""))))
            state.discards[seat] = self.ids(seat, (discards or {}).get(seat, ""))

    def ids(self, seat, names):
        return tuple(f"{self.state.lineup.hunters[seat].id}.{name}" for name in names.split())

    def do(self, action, seat=None):
        self.engine.apply(self.state, seat or self.state.active, action, self.log)
        return self

    def move(self, *path):
        return self.do(Move(path[-1], path))

    def play(self, name, seat=None, **choices):
        seat = seat or self.state.active
        return self.do(Play(*self.ids(seat, name), **choices), seat)

    def strike(self, target):
        return self.do(Strike(target))

    def heal(self, target):
        return self.do(Heal(target))

    def recycle(self, name):
        return self.do(Recycle(*self.ids(self.state.active, name)))

    def end(self, turns=1):
        for _ in range(turns):
            self.do(END_TURN)
        return self

    def passes(self, *seats):
        for seat in seats:
            self.do(PASS, seat)
        return self

    def restart(self):
        stored = json.dumps(self.engine.dump(self.state), sort_keys=True)
        self.state = self.engine.load(json.loads(stored))
        return self

    def legal(self, kind, seat=None):
        actions = self.engine.legal(self.state, seat or self.state.active)
        return [action for action in actions if isinstance(action, kind)]

    def view(self, seat=None):
        return self.engine.view(self.state, seat)

    def hunter(self, seat):
        return self.view(seat).hunters[seat - 1]

    def events(self, kind):
        return [entry.public for entry in self.log if isinstance(entry.public, kind)]

    def hand(self, seat):
        return _names(self.state.hands[seat])

    def pile(self, seat):
        return _names(self.state.discards[seat])

    @property
    def in_play(self):
        return _names(placed.scope.card for placed in self.state.in_play)

    @property
    def hp(self):
        return self.state.hp[1:]

    @property
    def payments(self):
        return self.state.payments[1:]

    @property
    def at(self):
        return " ".join(name_of(space) or "-" for space in self.state.spaces[1:])

    @property
    def asked(self):
        return [(ask.seat, ask.kind) for ask in self.engine.asks(self.state)]

    @property
    def outcome(self):
        return self.engine.outcome(self.state)


def _names(cards):
    return " ".join(card.partition(".")[2] for card in cards)


def refused(rule):
    return pytest.raises(IllegalAction, check=lambda refusal: refusal.rule == rule)
