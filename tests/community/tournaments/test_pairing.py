import random
from collections import Counter
from itertools import combinations

import pytest

from community.tournaments import round_robin, standings, swiss
from community.tournaments.standings import Meeting, Record


def note(records, round_, home, away, points):
    records[home].meetings.append(Meeting("", round_, away, True, "played", points, None))
    if away:
        records[away].meetings.append(Meeting("", round_, home, False, "played", 1 - points, None))


def play_swiss(entrants, rounds, rng, withdrawing=0):
    """Yields each round's pairings, with the records of those who were there to be paired."""
    records = {number: Record(number) for number in range(1, entrants + 1)}
    present = set(records)
    for round_ in range(1, rounds + 1):
        table = [
            each for each in standings.ranked(records.values(), True) if each.number in present
        ]
        pairings = swiss.pair(table, entrants, rounds)
        yield pairings, table
        for home, away in pairings:
            note(records, round_, home, away, rng.choice([0, 0, 0.5, 1, 1]) if away else 1)
        present = {number for number in present if rng.random() >= withdrawing}


def check_nothing_repeats(pairings, table):
    met = {record.number: {each.opponent for each in record.meetings} for record in table}
    paired = [number for pairing in pairings for number in pairing if number]
    assert len(paired) == len(set(paired))
    assert set(paired) <= met.keys()
    assert not [(home, away) for home, away in pairings if away in met[home]]
    assert sum(away is None for _, away in pairings) <= 1
    return paired


def test_in_a_round_robin_all_meet_once_and_share_the_sides():
    for entrants in range(2, 33):
        rounds = round_robin.schedule(entrants)
        everybody = list(range(1, entrants + 1))
        for pairings in rounds:
            assert sorted(number for two in pairings for number in two if number) == everybody
        games = [(home, away) for pairings in rounds for home, away in pairings if away]
        assert sorted(tuple(sorted(game)) for game in games) == list(combinations(everybody, 2))
        at_home = Counter(home for home, _ in games)
        assert all(abs(2 * at_home[number] - (entrants - 1)) <= 1 for number in everybody)


@pytest.mark.parametrize("entrants", [2, 3, 4, 5, 6, 7, 8, 9, 12, 15])
def test_a_swiss_plays_every_round_that_it_promises(entrants):
    rng = random.Random(entrants)
    for rounds in range(1, swiss.most_rounds(entrants) + 1):
        for _ in range(3):
            for pairings, table in play_swiss(entrants, rounds, rng):
                assert len(check_nothing_repeats(pairings, table)) == entrants


def test_a_large_swiss_pairs_like_scores_and_shares_the_sides():
    gaps, rng = [], random.Random(1)
    for pairings, table in play_swiss(101, 7, rng):
        assert len(check_nothing_repeats(pairings, table)) == 101
        points = {record.number: record.points for record in table}
        gaps += [abs(points[home] - points[away]) for home, away in pairings if away]
        no_bye_yet = [r for r in table if all(meeting.opponent for meeting in r.meetings)]
        assert points[pairings[-1][0]] == min(record.points for record in no_bye_yet)
    assert gaps.count(0) > 0.9 * len(gaps)
    assert max(gaps) <= 1
    for record in table:
        sides = [1 if each.at_home else -1 for each in record.meetings if each.opponent]
        assert abs(sum(sides)) <= 3


def test_the_first_round_pairs_the_upper_half_with_the_lower():
    pairings, _ = next(play_swiss(8, 3, random.Random(0)))
    assert pairings == [(1, 5), (6, 2), (3, 7), (8, 4)]


def test_withdrawals_never_make_a_swiss_repeat_a_pairing_or_a_bye():
    for seed in range(40):
        for pairings, table in play_swiss(9, 6, random.Random(seed), withdrawing=0.2):
            check_nothing_repeats(pairings, table)
            numbers = {record.number for record in table}
            can_meet = any(
                numbers - {r.number} - {each.opponent for each in r.meetings} for r in table
            )
            assert bool(pairings) == can_meet


def test_ties_are_broken_by_whom_one_beat_and_otherwise_shared():
    records = {number: Record(number) for number in (1, 2, 3, 4)}
    for home, away, points in [(2, 1, 1), (1, 3, 1), (1, 4, 1), (2, 3, 1), (4, 2, 1), (3, 4, 1)]:
        note(records, 1, home, away, points)
    table = standings.ranked(records.values(), by_buchholz=False)
    lines = [(each.rank, each.number, each.points, each.sonneborn_berger) for each in table]
    assert lines == [(1, 2, 2, 3), (2, 1, 2, 2), (3, 4, 1, 2), (4, 3, 1, 1)]

    circle = {number: Record(number) for number in (1, 2, 3)}
    for home, away in [(1, 2), (2, 3), (3, 1)]:
        note(circle, 1, home, away, 1)
    assert [each.rank for each in standings.ranked(circle.values(), False)] == [1, 1, 1]
