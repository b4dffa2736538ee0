"""The Targi levels: greedy play on a simple estimate, with more or less noise."""

from functools import partial

from bots.players.protocol import Decision, Player
from games.engines.protocol import Action
from games.engines.targi import board
from games.engines.targi.cards import GoodsCard
from games.engines.targi.scoring import score
from games.engines.targi.state import ACT, PLACE, State


def _worth(state: State, seat: int) -> float:
    me, other = state.players if seat == 1 else state.players[::-1]
    left = min(1.0, (board.ROUNDS + 1 - state.round) / 3)
    value = score(me, other).total + left * (0.3 * min(10, sum(me.goods)) + 0.9 * min(3, me.gold))
    value += sum(0.4 * (len(row) - 1) for row in me.rows if len({card.type for card in row}) == 1)
    value += 0.3 * (me.reserved is not None) + left * 0.5 * me.built
    if state.phase == PLACE or (state.phase == ACT and state.player is not me):
        value += 0.3 * sum(border in board.BORDER_GOODS for border in board.members(me.figures))
        for cell in board.members(board.crossings(me.figures)):
            value += 0.6 if isinstance(state.centre[cell - 1], GoodsCard) else 0.7
    return value


def _greedy(noise: float, decision: Decision) -> Action:
    engine, seat = decision.engine, decision.seat
    state = engine.sample(decision.view, seat, decision.rng)

    def value(action: Action) -> float:
        after = engine.clone(state)
        engine.apply(after, seat, action)
        stays = after.turn == state.turn
        return _worth(after, seat) - 2 * (state.phase == ACT and not stays)

    best: Action = max(decision.legal, key=lambda a: value(a) + noise * decision.rng.random())
    return best


LEVELS: dict[str, Player] = {
    "easy": partial(_greedy, 1.0),
    "medium": partial(_greedy, 0.2),
    "hard": partial(_greedy, 0.01),
}
