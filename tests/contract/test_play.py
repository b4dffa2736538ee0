"""Every engine plays by the protocol."""

import re
from random import Random

import pytest

from games.engines.protocol import IllegalAction
from games.engines.registry import builtin_engine, get_game
from tests.contract.harness import (
    distortions,
    every_game,
    hooks,
    random_games,
    seats,
    some_steps,
    stored,
)

pytestmark = every_game


def test_every_game_ends_with_an_outcome(game_id):
    engine, teams = builtin_engine(game_id), get_game(game_id).teams
    for game in random_games(game_id):
        outcome = engine.outcome(game.end)
        assert not engine.asks(game.end)
        assert outcome.winners in ((), *teams)
        assert outcome.scores == engine.scores(game.end)
        assert len(outcome.scores) == len(seats(game_id))
        assert not any(engine.legal(game.end, seat) for seat in seats(game_id))


def test_there_is_no_outcome_while_somebody_is_asked(game_id):
    engine = builtin_engine(game_id)
    assert all(engine.outcome(step.state) is None for step in some_steps(game_id, 500))


def test_cards_are_conserved(game_id):
    engine, cards = builtin_engine(game_id), hooks(game_id).cards
    for game in random_games(game_id):
        dealt = cards(engine, game.end)
        assert dealt
        assert all(cards(engine, step.state) == dealt for step in game.steps)


def test_exactly_the_asked_seats_have_options(game_id):
    engine = builtin_engine(game_id)
    for state, _, _ in some_steps(game_id, 500):
        with_options = [seat for seat in seats(game_id) if engine.legal(state, seat)]
        assert with_options == [ask.seat for ask in engine.asks(state)]


def test_a_game_repeats_with_or_without_a_log(game_id):
    engine = builtin_engine(game_id)
    for game in random_games(game_id):
        state = engine.start(game.setup)
        for step in game.steps:
            engine.apply(state, step.seat, step.action)
        assert stored(engine, state) == stored(engine, game.end)


def test_different_secrets_give_different_deals(game_id):
    engine, games = builtin_engine(game_id), random_games(game_id)
    assert len({str(engine.hidden(game.steps[0].state)) for game in games}) == len(games)


def test_options_and_their_labels_are_distinct(game_id):
    engine = builtin_engine(game_id)
    for state, seat, _ in some_steps(game_id, 1000):
        legal = engine.legal(state, seat)
        labels = {engine.label(state, seat, action) for action in legal}
        assert len(labels) == len(legal)
        assert all(labels)


def test_every_option_can_be_played(game_id):
    engine, cards = builtin_engine(game_id), hooks(game_id).cards
    for state, seat, _ in some_steps(game_id, 200):
        for action in engine.legal(state, seat):
            copy = engine.clone(state)
            engine.apply(copy, seat, action, [])
            assert cards(engine, copy) == cards(engine, state)


def test_an_illegal_action_names_its_rule_and_changes_nothing(game_id):
    engine, rng = builtin_engine(game_id), Random(0)
    steps, refused = some_steps(game_id, 200), 0
    for step in steps:
        state, before = engine.clone(step.state), stored(engine, step.state)
        attempts = [(step.seat, action) for action in distortions(game_id, step.action)]
        attempts += [(step.seat, other.action) for other in rng.sample(steps, 10)]
        attempts += [(seat, step.action) for seat in seats(game_id)]
        for seat, action in attempts:
            if action in engine.legal(state, seat) or hooks(game_id).may_be_unlisted(action):
                continue
            log = []
            with pytest.raises(IllegalAction) as refusal:
                engine.apply(state, seat, action, log)
            assert re.fullmatch("[a-z_]+", refusal.value.rule)
            assert refusal.value.detail
            assert log == []
            refused += 1
        assert stored(engine, state) == before
    assert refused > len(steps)


def test_nothing_is_legal_after_the_end(game_id):
    engine = builtin_engine(game_id)
    for game in random_games(game_id):
        with pytest.raises(IllegalAction):
            engine.apply(engine.clone(game.end), game.steps[-1].seat, game.steps[-1].action)


def test_default_actions_end_a_turn(game_id):
    engine = builtin_engine(game_id)
    for step in some_steps(game_id, 300):
        state = engine.clone(step.state)
        turn = next((ask.seat, ask.turn) for ask in engine.asks(state) if ask.seat == step.seat)
        for _ in range(20):
            if turn not in [(ask.seat, ask.turn) for ask in engine.asks(state)]:
                break
            action = engine.default_action(state, step.seat)
            assert action in engine.legal(state, step.seat)
            engine.apply(state, step.seat, action)
        else:
            pytest.fail(f"Twenty default actions did not end the turn of {step.action}")


def test_a_game_ends_after_time_is_up(game_id):
    engine, rng, cards = builtin_engine(game_id), Random(0), hooks(game_id).cards
    for step in some_steps(game_id, 100):
        state = engine.clone(step.state)
        engine.time_up(state, [])
        for _ in range(200):
            for ask in engine.asks(state)[:1]:
                engine.apply(state, ask.seat, rng.choice(engine.legal(state, ask.seat)))
        assert engine.outcome(state) is not None
        assert engine.round(state) == engine.round(step.state)
        assert cards(engine, state) == cards(engine, step.state)


def test_no_turn_starts_after_the_last(game_id):
    engine, rng = builtin_engine(game_id), Random(0)
    for step in some_steps(game_id, 100):
        state, turns = engine.clone(step.state), set()
        engine.start_no_turn(state, [])
        while asks := engine.asks(state):
            turns |= {(ask.seat, ask.turn) for ask in asks if not ask.sealed}
            engine.apply(state, asks[0].seat, rng.choice(engine.legal(state, asks[0].seat)))
        assert len(turns) <= 1
        assert engine.round(state) == engine.round(step.state)


def test_a_game_ends_with_its_round_limit(game_id):
    engine, rng = builtin_engine(game_id), Random(0)
    state = engine.clone(random_games(game_id)[0].steps[0].state)
    engine.limit_rounds(state, 2)
    engine.limit_rounds(state, 5)
    while asks := engine.asks(state):
        engine.apply(state, asks[0].seat, rng.choice(engine.legal(state, asks[0].seat)))
    assert (engine.round(state), engine.outcome(state).reason) == (2, "time_limit")
