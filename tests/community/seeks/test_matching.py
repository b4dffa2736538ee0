from itertools import combinations
from random import Random

import pytest

from community.seeks.matching import Seeker, tables

DUEL, PAIRS = (1, 1), (2, 2)


def seeker(names, rating=1500, waited=0, **more):
    return Seeker(rating, names, tuple(names), waited, **more)


def seated(seekers, sizes, blocked=()):
    """Each table as its teams, each team as its players' letters."""
    found = tables(seekers, sizes, set(map(frozenset, blocked)))
    return [
        sorted("".join(sorted("".join(each.seek_id for each in team))) for team in teams)
        for teams in found
    ]


def test_the_longest_waiting_gets_the_nearest_rating():
    crowd = [seeker("a", 1500, 3), seeker("b", 1620, 2), seeker("c", 1460, 1), seeker("d", 1455)]

    assert seated(crowd, DUEL) == [["a", "c"]]


@pytest.mark.parametrize(("waits", "meet"), [((0, 0), False), ((99, 9), False), ((99, 10), True)])
def test_both_must_have_waited_long_enough_for_a_gap(waits, meet):
    assert bool(seated([seeker("a", 1300, waits[0]), seeker("b", 1700, waits[1])], DUEL)) == meet


def test_the_best_plays_with_the_worst_and_friends_stay_together():
    singles = [seeker(name, 1500 + 100 * place, 60) for place, name in enumerate("abcd")]
    assert seated(singles, PAIRS) == [["ad", "bc"]]

    assert seated([*singles[:3], seeker("xy", 1550, 60)], PAIRS) == [["ab", "xy"]]


def test_bots_fill_only_for_those_who_allow_it():
    crowd = [seeker("a", 1000, may_fill=True), seeker("b", 2000, may_fill=True), seeker("c")]

    assert seated(crowd, PAIRS) == [["a", "b"]]


@pytest.mark.parametrize("sizes", [DUEL, PAIRS, (1, 1, 1)])
def test_no_table_of_a_random_crowd_breaks_a_rule(sizes):
    rng = Random(1)
    users = [chr(0x100 + number) for number in range(60)]
    blocked = {frozenset(rng.sample(users, 2)) for _ in range(200)}
    crowd = [
        Seeker(
            rng.gauss(1500, 200),
            str(number),
            tuple(rng.sample(users, rng.randint(1, sizes[0]))),
            rng.uniform(0, 70),
            has_bot=rng.random() < 0.2,
            meets_bots=rng.random() < 0.5,
        )
        for number in range(200)
    ]

    found = list(tables(crowd, sizes, blocked))

    taken = [each.seek_id for teams in found for team in teams for each in team]
    assert len(taken) == len(set(taken)) > 100
    for teams in found:
        assert tuple(sum(len(each.user_ids) for each in team) for team in teams) == sizes
        for one, other in combinations([each for team in teams for each in team], 2):
            pairs = {frozenset((a, b)) for a in one.user_ids for b in other.user_ids}
            assert all(len(pair) == 2 and pair not in blocked for pair in pairs)
            assert abs(one.rating - other.rating) <= min(one.reach, other.reach)
            assert one.meets_bots or not other.has_bot
            assert other.meets_bots or not one.has_bot
