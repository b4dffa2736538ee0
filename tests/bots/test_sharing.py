from collections import Counter
from types import SimpleNamespace

import pytest

from bots import sharing
from bots.sharing import Shares, Turn


@pytest.fixture
def now(monkeypatch):
    now = SimpleNamespace(seconds=0.0, monotonic=lambda: now.seconds)
    monkeypatch.setattr(sharing, "time", now)
    return now


def test_users_get_equal_shares_however_many_matches_they_have(now):
    shares, served = Shares(), Counter()
    waiting = [Turn(f"a{n}", "ada", n) for n in range(25)] + [
        Turn("b", "bob", 99),
        Turn("c", None, 9),
    ]

    for _ in range(300):
        turn = shares.in_order(waiting)[0]
        shares.charge(turn)
        served[turn.match_id] += 1
        waiting.append(waiting.pop(waiting.index(turn)))
        now.seconds += 0.1

    assert served == {"b": 100, "c": 100} | {f"a{n}": 4 for n in range(25)}


def test_a_process_that_knows_nobody_begins_with_the_youngest_match(now):
    waiting = [Turn("old", "ada", 80), Turn("new", "bob", 2)]

    assert Shares().in_order(waiting) == waiting[::-1]


def test_thinking_shrinks_with_the_queue_and_recovers_after_it(now):
    def after(seconds, turns):
        now.seconds += seconds
        shares.in_order([Turn(str(n), None, 1) for n in range(turns)])
        return shares.think_seconds

    shares = Shares()

    assert after(0, 3) == sharing.THINK_SECONDS
    assert after(0, 5) < 0.3
    assert after(0, 200) == after(1, 1) == sharing.LEAST_THINK_SECONDS
    assert after(60, 1) == sharing.THINK_SECONDS
