"""Twins are states that differ only in what one viewer cannot see. That viewer can't tell."""

from collections.abc import Iterator
from random import Random
from typing import Any

import pytest

from games.contract.harness import Harness, Step, after, heard_by, play_out, shown_to
from games.engines.protocol import AnyEngine, IllegalAction
from games.engines.simple import SimpleGame


def refusal(engine: AnyEngine, state: Any, seat: int, action: Any) -> tuple[str, str] | None:
    try:
        engine.apply(engine.clone(state), seat, action)
    except IllegalAction as illegal:
        return illegal.rule, illegal.detail
    return None


class SecrecyTests(Harness):
    def twins(self, count: int) -> Iterator[tuple[Step, Any]]:
        """Steps, each with a twin of its state for the seat that acts."""
        rng = Random(count)
        for step in self.some_steps(count):
            yield step, self.twin(step.state, step.seat, rng)

    def _sample(self, state: Any, seat: int, rng: Random) -> Any:
        try:
            return self.engine.sample(self.engine.view(state, seat), seat, rng)
        except NotImplementedError:
            pytest.skip("The game has no `sample`.")

    def test_twins_do_differ_in_hidden_cards(self) -> None:
        engine = self.engine
        differ = [
            engine.hidden(step.state) != engine.hidden(twin)
            for step, twin in self.twins(200)
            if self.has_secrets(step.state)
        ]
        if not differ and type(self).twin is Harness.twin:
            pytest.skip("The game hides nothing.")
        assert len(differ) > self.enough
        assert sum(differ) > 0.9 * len(differ)

    def test_views_options_labels_and_reveals_are_the_same_in_twins(self) -> None:
        engine, rng = self.engine, Random(0)
        for state, _, _ in self.some_steps(300):
            for viewer in (None, *self.seats):
                twin = self.twin(state, viewer, rng)
                assert shown_to(engine, twin, viewer) == shown_to(engine, state, viewer)

    def test_an_action_that_does_not_reveal_has_the_same_result_in_twins(self) -> None:
        engine, compared = self.engine, 0
        if type(engine).reveals is SimpleGame.reveals:
            pytest.skip("Every action counts as revealing.")
        for (state, seat, action), twin in self.twins(1000):
            if not engine.reveals(state, seat, action):
                one, one_log = after(engine, state, seat, action)
                other, other_log = after(engine, twin, seat, action)
                assert shown_to(engine, one, seat) == shown_to(engine, other, seat)
                assert heard_by(seat, one_log) == heard_by(seat, other_log)
                compared += 1
        assert compared > self.enough

    def test_events_do_not_give_away_a_choice_that_the_view_hides(self) -> None:
        engine, rng = self.engine, Random(0)
        for state, seat, action in self.some_steps(300):
            one, one_log = after(engine, state, seat, action)
            other, other_log = after(engine, state, seat, rng.choice(engine.legal(state, seat)))
            if engine.hidden(one) == engine.hidden(other):
                continue
            for viewer in (None, *self.seats):
                if engine.view(one, viewer) == engine.view(other, viewer):
                    assert heard_by(viewer, one_log) == heard_by(viewer, other_log)

    def test_refusals_are_the_same_in_twins(self) -> None:
        engine, rng = self.engine, Random(0)
        others = [step.action for step in self.some_steps(1000)]
        for (state, seat, action), twin in self.twins(200):
            for attempt in (*self.distortions(action), *rng.sample(others, min(20, len(others)))):
                assert refusal(engine, twin, seat, attempt) == refusal(engine, state, seat, attempt)

    def test_a_sample_gives_back_the_view_and_the_options(self) -> None:
        engine, rng, cards = self.engine, Random(0), self.cards
        for state, seat, _ in self.some_steps(300):
            sample = self._sample(state, seat, rng)
            assert engine.view(sample, seat) == engine.view(state, seat)
            assert list(engine.legal(sample, seat)) == list(engine.legal(state, seat))
            assert cards(sample) == cards(state)

    def test_a_sample_can_be_played_to_the_end(self) -> None:
        engine, rng = self.engine, Random(0)
        for state, seat, _ in self.some_steps(20):
            sample = self._sample(state, seat, rng)
            play_out(engine, sample, rng)
            assert engine.outcome(sample) is not None
