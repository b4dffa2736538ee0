"""Random play that checks, after every action, what must always be true."""

from collections import Counter

from games.engines.target_rich.grid import NOWHERE
from games.engines.target_rich.library import SEATS, deck_list
from games.engines.target_rich.selectors import payment_cap
from games.engines.target_rich.state import FULL_HP, HAND_LIMIT
from games.engines.target_rich.victory import way_out
from tests.contract.target_rich import TargetRich

MOST_ACTIONS = 20_000


def random_action(legal, rng):
    """Picks a type first, or the many moves would crowd out everything else."""
    kind = rng.choice(list(dict.fromkeys(map(type, legal))))
    return rng.choice([action for action in legal if type(action) is kind])


def check(engine, state):
    living = state.living()
    assert len({state.spaces[seat] for seat in living}) == len(living)
    for seat in SEATS:
        assert 0 <= state.hp[seat] <= FULL_HP
        assert (state.hp[seat] > 0) == (seat in living)
        assert len(state.hands[seat]) <= (HAND_LIMIT if seat in living else 0)
        assert state.payments[seat] >= 0
        assert seat in living or state.payments[seat] == 0
    for placed in state.in_play:
        assert placed.scope.seat in living
        assert state.space_of(placed) != NOWHERE
        assert placed.last_turn == 0 or placed.last_turn >= state.turn or state.time_is_up
    asks = engine.asks(state)
    assert bool(asks) != bool(engine.outcome(state))
    for ask in asks:
        if ask.kind != "throw":
            assert ask.seat in living
            assert not any(way_out(state, team) for team in (1, 2))
        if ask.kind == "turn":
            assert (state.stack, state.resolving) == ([], ())
            assert all(state.payments[seat] <= payment_cap(state, seat) for seat in living)


def play_checked(engine, setup, rng, inspect=None):
    """Play a match to its end, and return the last state and the log."""
    log = []
    state = engine.start(setup, log)
    dealt = Counter((s, card) for s in SEATS for card in deck_list(state.lineup.hunters[s]))
    for _ in range(MOST_ACTIONS):
        check(engine, state)
        assert TargetRich().cards(state) == dealt
        if not (asks := engine.asks(state)):
            return state, log
        seat = rng.choice(asks).seat
        if inspect:
            inspect(state, seat)
        engine.apply(state, seat, random_action(engine.legal(state, seat), rng), log)
    raise AssertionError("The match did not end")
