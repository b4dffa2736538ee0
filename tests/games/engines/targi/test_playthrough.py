"""A stored game pins the shuffles, the rules and the state format.

If this fails, stored matches would replay differently: raise `rules_version` or `state_format`.
Then `python -m tests.games.engines.targi.test_playthrough` writes a new record.
"""

import json
import zlib
from pathlib import Path
from random import Random

import msgspec

from bots.players.protocol import Decision, players
from games.engines.targi.game import GAME
from games.replay import action_type
from tests.games.engines.targi.positions import ENGINE, new_game, play

RECORD = Path(__file__).with_name("playthrough.jsonl")
SEED = "playthrough"
STORED_AFTER = 100


def summary(state, action):
    """A step in brief: who is asked, a checksum of their options, the action and the holdings."""
    options = zlib.crc32(b"".join(sorted(map(msgspec.json.encode, state.options))))
    seat = state.player.seat
    play(state, action)
    held = [[*p.goods, p.gold, p.points, p.built] for p in state.players]
    return json.loads(msgspec.json.encode([seat, options, action, held]))


def read_record():
    header, *steps = map(json.loads, RECORD.read_text().splitlines())
    return header, steps


def replay(state, steps):
    for step in steps:
        assert summary(state, msgspec.convert(step[2], action_type(GAME))) == step
    return json.loads(json.dumps(ENGINE.outcome(state)))


def test_the_stored_game_replays_from_its_seed():
    header, steps = read_record()
    assert header["rules_version"] == GAME.rules_version
    assert replay(new_game(SEED, first_seat=None), steps) == header["outcome"]


def test_the_stored_game_goes_on_from_its_stored_state():
    header, steps = read_record()
    assert header["state_format"] == GAME.state_format
    assert replay(ENGINE.load(header["state"]), steps[STORED_AFTER:]) == header["outcome"]


def write_record():
    state, steps, rng = new_game(SEED, first_seat=None), [], Random(0)
    header = {"rules_version": GAME.rules_version, "state_format": GAME.state_format}
    while state.options:
        if len(steps) == STORED_AFTER:
            header["state"] = ENGINE.dump(state)
        seat = state.player.seat
        decision = Decision(ENGINE, seat, ENGINE.view(state, seat), state.options, rng)
        steps.append(summary(state, players("targi")["medium"](decision)))
    header["outcome"] = ENGINE.outcome(state)
    RECORD.write_text("".join(f"{json.dumps(line)}\n" for line in (header, *steps)))


if __name__ == "__main__":
    write_record()
