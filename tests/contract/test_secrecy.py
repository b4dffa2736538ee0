"""Twins are states that differ only in what one viewer cannot see. That viewer can't tell."""

from random import Random

import pytest

from bots.players.protocol import Decision, players
from games.engines.protocol import IllegalAction
from games.engines.registry import builtin_engine
from tests.contract.harness import (
    after,
    distortions,
    every_game,
    heard_by,
    hooks,
    seats,
    shown_to,
    some_steps,
)

pytestmark = every_game


def twins(game_id, count):
    """Steps, each with a twin of its state for the seat that acts."""
    engine, rng = builtin_engine(game_id), Random(count)
    for step in some_steps(game_id, count):
        yield step, hooks(game_id).twin(engine, step.state, step.seat, rng)


def refusal(engine, state, seat, action):
    try:
        engine.apply(engine.clone(state), seat, action)
    except IllegalAction as illegal:
        return illegal.rule, illegal.detail
    return None


def test_twins_do_differ_in_hidden_cards(game_id):
    engine = builtin_engine(game_id)
    differ = [
        engine.hidden(step.state) != engine.hidden(twin)
        for step, twin in twins(game_id, 200)
        if hooks(game_id).has_secrets(step.state)
    ]
    assert len(differ) > 100
    assert sum(differ) > 0.9 * len(differ)


def test_views_options_labels_and_reveals_are_the_same_in_twins(game_id):
    engine, rng = builtin_engine(game_id), Random(0)
    for state, _, _ in some_steps(game_id, 300):
        for viewer in (None, *seats(game_id)):
            twin = hooks(game_id).twin(engine, state, viewer, rng)
            assert shown_to(engine, twin, viewer) == shown_to(engine, state, viewer)


def test_an_action_that_does_not_reveal_has_the_same_result_in_twins(game_id):
    engine, compared = builtin_engine(game_id), 0
    for (state, seat, action), twin in twins(game_id, 1000):
        if not engine.reveals(state, seat, action):
            one, one_log = after(engine, state, seat, action)
            other, other_log = after(engine, twin, seat, action)
            assert shown_to(engine, one, seat) == shown_to(engine, other, seat)
            assert heard_by(seat, one_log) == heard_by(seat, other_log)
            compared += 1
    assert compared > 100


def test_refusals_are_the_same_in_twins(game_id):
    engine, rng = builtin_engine(game_id), Random(0)
    others = [step.action for step in some_steps(game_id, 1000)]
    for (state, seat, action), twin in twins(game_id, 200):
        for attempt in (*distortions(game_id, action), *rng.sample(others, 20)):
            assert refusal(engine, twin, seat, attempt) == refusal(engine, state, seat, attempt)


def test_a_sample_gives_back_the_view_and_the_options(game_id):
    engine, rng, cards = builtin_engine(game_id), Random(0), hooks(game_id).cards
    for state, seat, _ in some_steps(game_id, 300):
        sample = engine.sample(engine.view(state, seat), seat, rng)
        assert engine.view(sample, seat) == engine.view(state, seat)
        assert list(engine.legal(sample, seat)) == list(engine.legal(state, seat))
        assert cards(engine, sample) == cards(engine, state)


def test_a_sample_can_be_played_to_the_end(game_id):
    engine, rng = builtin_engine(game_id), Random(0)
    for state, seat, _ in some_steps(game_id, 20):
        sample = engine.sample(engine.view(state, seat), seat, rng)
        while asks := engine.asks(sample):
            engine.apply(sample, asks[0].seat, rng.choice(engine.legal(sample, asks[0].seat)))
        assert engine.outcome(sample) is not None


@pytest.mark.parametrize(("level", "count"), [("easy", 60), ("medium", 60), ("hard", 10)])
def test_a_bot_decides_the_same_in_twins(game_id, level, count):
    engine, player = builtin_engine(game_id), players(game_id)[level]
    for (state, seat, _), twin in twins(game_id, count):
        one, other = (
            player(Decision(engine, seat, engine.view(s, seat), engine.legal(s, seat), Random(1)))
            for s in (state, twin)
        )
        assert one == other
        assert one in engine.legal(state, seat)
