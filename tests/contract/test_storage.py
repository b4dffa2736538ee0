"""States survive copying and storing, and all that clients see survives the wire."""

import json
from functools import reduce
from operator import or_

import msgspec

from games.engines.events import name_mentions
from games.engines.registry import builtin_engine, get_game
from tests.contract.harness import (
    action_type,
    after,
    every_game,
    random_games,
    shown_to,
    some_steps,
    stored,
)

pytestmark = every_game


def through_json(value, wire_type):
    return msgspec.json.decode(msgspec.json.encode(value), type=wire_type)


def test_dump_and_load_change_nothing(game_id):
    engine = builtin_engine(game_id)
    for state, seat, action in some_steps(game_id, 300):
        loaded = engine.load(stored(engine, state))
        assert stored(engine, loaded) == stored(engine, state)
        assert shown_to(engine, loaded, seat) == shown_to(engine, state, seat)
        expected, expected_log = after(engine, state, seat, action)
        found, found_log = after(engine, loaded, seat, action)
        assert (stored(engine, found), found_log) == (stored(engine, expected), expected_log)


def test_a_game_stored_after_every_action_ends_the_same(game_id):
    engine = builtin_engine(game_id)
    for game in random_games(game_id)[:3]:
        log = []
        state = engine.start(game.setup, log)
        for step in game.steps:
            engine.apply(state, step.seat, step.action, log)
            state = engine.load(stored(engine, state))
        assert log == game.log
        assert shown_to(engine, state, None) == shown_to(engine, game.end, None)


def test_a_clone_is_equal_and_independent(game_id):
    engine = builtin_engine(game_id)
    for game in random_games(game_id)[:3]:
        state = engine.start(game.setup)
        for step in game.steps:
            before, clone = stored(engine, state), engine.clone(state)
            assert stored(engine, clone) == before
            engine.apply(state, step.seat, step.action)
            assert stored(engine, clone) == before


def test_looking_changes_nothing_and_views_do_not_follow_the_state(game_id):
    engine = builtin_engine(game_id)
    for step in some_steps(game_id, 200):
        state = engine.clone(step.state)
        view = shown_to(engine, state, step.seat)["view"]
        assert stored(engine, state) == stored(engine, step.state)
        sent = msgspec.json.encode(view)
        engine.apply(state, step.seat, step.action)
        assert msgspec.json.encode(view) == sent


def test_views_and_options_match_their_wire_types(game_id):
    engine, wire = builtin_engine(game_id), get_game(game_id).wire
    for state, seat, _ in some_steps(game_id, 300):
        view, legal = engine.view(state, seat), list(engine.legal(state, seat))
        assert through_json(view, wire.view) == view
        assert through_json(legal, list[action_type(game_id)]) == legal


def test_events_match_their_wire_types_and_read_as_sentences(game_id):
    event_type = reduce(or_, get_game(game_id).wire.events)
    for game in random_games(game_id):
        events = [event for entry in game.log for event in entry[:2] if event]
        assert through_json(events, list[event_type]) == events
        for event in events:
            text = name_mentions(event.text, {})
            assert text
            assert "{" not in text


def test_content_is_plain_json_and_gives_the_catalogue(game_id):
    game = get_game(game_id)
    catalogue = game.catalogue(json.loads(json.dumps(game.content())))
    assert through_json(catalogue, game.wire.catalogue) == game.catalogue(game.content())
