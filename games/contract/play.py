"""The engine plays by the protocol."""

import re
from random import Random

import pytest

from games.contract.harness import Harness, play_out, stored
from games.engines.events import Log
from games.engines.protocol import IllegalAction


class PlayTests(Harness):
    has_time_limit: bool = False
    """Set it to test `time_up` and its kin in a game that has them but no `needs_time_limit`."""

    deals: int | None = None
    """Set it if the game has so few deals that some repeat: the least number to expect."""

    def _skip_if_untimed(self) -> None:
        if not (self.has_time_limit or self.game.needs_time_limit):
            pytest.skip("The game has no time limit.")

    def test_every_game_ends_with_an_outcome(self) -> None:
        engine, teams = self.engine, self.game.teams
        for game in self.random_games():
            outcome = engine.outcome(game.end)
            assert outcome is not None
            assert outcome.winners in ((), *teams)
            assert outcome.scores == engine.scores(game.end)
            assert len(outcome.scores) == len(self.seats)
            assert not any(engine.legal(game.end, seat) for seat in self.seats)

    def test_there_is_no_outcome_while_somebody_is_asked(self) -> None:
        engine = self.engine
        assert all(engine.outcome(step.state) is None for step in self.some_steps(500))

    def test_cards_are_conserved(self) -> None:
        for game in self.random_games():
            if (dealt := self.cards(game.end)) is None:
                pytest.skip("The hook `cards` is not given.")
            assert dealt
            assert all(self.cards(step.state) == dealt for step in game.steps)

    def test_exactly_the_asked_seats_have_options(self) -> None:
        engine = self.engine
        for state, _, _ in self.some_steps(500):
            with_options = [seat for seat in self.seats if engine.legal(state, seat)]
            assert with_options == [ask.seat for ask in engine.asks(state)]

    def test_a_game_repeats_with_or_without_a_log(self) -> None:
        engine = self.engine
        for game in self.random_games():
            state = engine.start(game.setup)
            for step in game.steps:
                engine.apply(state, step.seat, step.action)
            assert stored(engine, state) == stored(engine, game.end)

    def test_different_secrets_give_different_deals(self) -> None:
        engine, games = self.engine, self.random_games()
        if not self.has_secrets(games[0].steps[0].state):
            pytest.skip("Nothing is hidden at the start.")
        deals = {str(engine.hidden(game.steps[0].state)) for game in games}
        assert len(deals) >= min(self.deals or len(games), len(games))

    def test_options_and_their_labels_are_distinct(self) -> None:
        engine = self.engine
        for state, seat, _ in self.some_steps(1000):
            legal = engine.legal(state, seat)
            labels = {engine.label(state, seat, action) for action in legal}
            assert len(labels) == len(legal)
            assert all(labels)
            assert not any(re.search(r"\w_\w", label) for label in labels), "An id is no label."

    def test_every_option_can_be_played(self) -> None:
        engine, cards = self.engine, self.cards
        for state, seat, _ in self.some_steps(200):
            for action in engine.legal(state, seat):
                copy = engine.clone(state)
                engine.apply(copy, seat, action, [])
                assert cards(copy) == cards(state)

    def test_an_illegal_action_names_its_rule_and_changes_nothing(self) -> None:
        engine, rng = self.engine, Random(0)
        steps, refused = self.some_steps(200), 0
        for step in steps:
            state, before = engine.clone(step.state), stored(engine, step.state)
            attempts = [(step.seat, action) for action in self.distortions(step.action)]
            attempts += [(step.seat, other.action) for other in rng.choices(steps, k=10)]
            attempts += [(seat, step.action) for seat in self.seats]
            for seat, action in attempts:
                if action in engine.legal(state, seat) or self.may_be_unlisted(action):
                    continue
                log: Log = []
                with pytest.raises(IllegalAction) as refusal:
                    engine.apply(state, seat, action, log)
                assert re.fullmatch("[a-z_]+", refusal.value.rule)
                assert refusal.value.detail
                assert log == []
                refused += 1
            assert stored(engine, state) == before
        assert refused > len(steps)

    def test_nothing_is_legal_after_the_end(self) -> None:
        engine = self.engine
        for game in self.random_games():
            with pytest.raises(IllegalAction):
                engine.apply(engine.clone(game.end), game.steps[-1].seat, game.steps[-1].action)

    def test_default_actions_end_a_turn(self) -> None:
        engine = self.engine
        for step in self.some_steps(300):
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

    def test_a_game_ends_after_time_is_up(self) -> None:
        self._skip_if_untimed()
        engine, rng, cards = self.engine, Random(0), self.cards
        for step in self.some_steps(100):
            state = engine.clone(step.state)
            engine.time_up(state, [])
            for _ in range(200):
                for ask in engine.asks(state)[:1]:
                    engine.apply(state, ask.seat, rng.choice(engine.legal(state, ask.seat)))
            assert engine.outcome(state) is not None
            assert engine.round(state) == engine.round(step.state)
            assert cards(state) == cards(step.state)

    def test_no_turn_starts_after_the_last(self) -> None:
        self._skip_if_untimed()
        engine, rng = self.engine, Random(0)
        for step in self.some_steps(100):
            state, turns = engine.clone(step.state), set[tuple[int, int]]()
            engine.start_no_turn(state, [])
            while asks := engine.asks(state):
                turns |= {(ask.seat, ask.turn) for ask in asks if not ask.sealed}
                engine.apply(state, asks[0].seat, rng.choice(engine.legal(state, asks[0].seat)))
            assert len(turns) <= 1
            assert engine.round(state) == engine.round(step.state)

    def test_a_game_ends_with_its_round_limit(self) -> None:
        self._skip_if_untimed()
        engine, rng = self.engine, Random(0)
        state = engine.clone(self.random_games()[0].steps[0].state)
        engine.limit_rounds(state, 2)
        engine.limit_rounds(state, 5)
        play_out(engine, state, rng)
        outcome = engine.outcome(state)
        assert (engine.round(state), outcome and outcome.reason) == (2, "time_limit")
