"""The contract tests, with one more for a game that brings bots of its own."""

from random import Random

import pytest

from bots.players.protocol import Decision, players
from games.contract.harness import Harness


class BotContract(Harness):
    """Mix it in beside `Contract`. The game must be installed."""

    @pytest.mark.parametrize(("level", "count"), [("easy", 60), ("medium", 60), ("hard", 10)])
    def test_a_bot_picks_an_option_and_repeats_with_its_seed(self, level: str, count: int) -> None:
        engine, player = self.engine, players(self.game.id, self.game.rules_version)[level]
        for state, seat, _ in self.some_steps(count):
            legal = engine.legal(state, seat)
            one, other = (
                player(Decision(engine, seat, engine.view(state, seat), legal, Random(1)))
                for _ in range(2)
            )
            assert one in legal, f"{one} is not among the options"
            assert one == other, f"One seed gave both {one} and {other}"
