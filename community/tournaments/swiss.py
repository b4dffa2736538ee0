"""Pairs one round of a Swiss. It reads no database."""

import math
from collections.abc import Iterator, Sequence
from itertools import chain, combinations, groupby, pairwise, zip_longest

from community.tournaments.round_robin import Pairing, schedule
from community.tournaments.standings import Record

MOST_ROUNDS = 20
# Matching takes cubic time, so a large field is paired in blocks of neighbours. Where everybody
# may still meet half of their block, all of it can be paired (Dirac's theorem).
BLOCK = 2 * MOST_ROUNDS


def most_rounds(entrants: int) -> int:
    return min(MOST_ROUNDS, entrants - 1 + entrants % 2)


def usual_rounds(entrants: int) -> int:
    """Enough to leave at most one entrant who has won every game."""
    return math.ceil(math.log2(entrants))


class Player:
    def __init__(self, record: Record) -> None:
        self.number, self.points = record.number, record.points
        self.met = {meeting.opponent for meeting in record.meetings}
        sides = [1 if each.at_home else -1 for each in record.meetings if each.opponent]
        self.more_at_home = sum(sides)
        self.last_side = sides[-1] if sides else 0


def pair(records: Sequence[Record], entrants: int, rounds: int) -> list[Pairing]:
    """The next round for those of the `entrants` who are still there, the leaders first.

    Nobody meets an opponent again or has a second bye. After withdrawals that may leave some
    entrants unpaired, and if it leaves no game at all the list is empty.
    """
    players = sorted(map(Player, records), key=lambda each: (-each.points, each.number))
    # Past half a round robin, the best pairing for one round can leave none for a later one.
    if len(players) == entrants and rounds > (entrants + 1) // 2:
        options = list(_unplayed_rounds(players))
        if options:
            return _pairings(*min(options, key=lambda option: _misfit(players, *option)))
    pairs, bye = _with_a_bye(players) if len(players) % 2 else (_matched(players), None)
    if bye is None:
        paired = set(chain(*pairs))
        bye = next((each for each in _bye_candidates(players) if each not in paired), None)
    return _pairings(pairs, bye) if pairs else []


Pairs = list[tuple[Player, Player]]


def _bye_candidates(players: list[Player]) -> list[Player]:
    return [player for player in reversed(players) if None not in player.met]


def _with_a_bye(players: list[Player]) -> tuple[Pairs, Player | None]:
    for bye in _bye_candidates(players):
        pairs = _matched([player for player in players if player is not bye])
        if len(pairs) == len(players) // 2:
            return pairs, bye
    return _matched(players), None


def _matched(players: list[Player]) -> Pairs:
    # Imported here, since it takes a tenth of a second and only the pairing worker needs it.
    import networkx

    line, pairs = _folded(players), []
    edges = [*range(0, max(len(line) - BLOCK, 0) + 1, BLOCK), len(line)]
    for start, end in pairwise(edges):
        graph: networkx.Graph[int] = networkx.Graph()
        for one, other in combinations(range(start, end), 2):
            if line[other].number not in line[one].met:
                graph.add_edge(one, other, weight=_cost(line[one], line[other]) + other - one)
        pairs += [(line[one], line[other]) for one, other in networkx.min_weight_matching(graph)]
    return pairs


def _folded(players: list[Player]) -> list[Player]:
    """In an order where neighbours should meet: on each score, the upper half and the lower."""
    line: list[Player] = []
    for _, same_score in groupby(players, lambda player: player.points):
        group = list(same_score)
        if len(line) % 2:
            line.append(group.pop(0))
        half = len(group) // 2
        line += filter(None, chain(*zip_longest(group[:half], group[half:])))
    return line


def _cost(one: Player, other: Player) -> int:
    """Equal scores matter most, then fair sides. Both outweigh a distance in the line."""
    same_side = max(one.more_at_home * other.more_at_home, 0)
    return round(2 * (one.points - other.points)) ** 2 * 10_000 + same_side**2 * 1000


def _unplayed_rounds(players: list[Player]) -> Iterator[tuple[Pairs, Player | None]]:
    """Whichever round of a round robin is played next, all the others can still follow."""
    by_number = {player.number: player for player in players}
    for pairings in schedule(len(players)):
        if all(away not in by_number[home].met for home, away in pairings):
            pairs = [(by_number[home], by_number[away]) for home, away in pairings if away]
            yield pairs, next((by_number[home] for home, away in pairings if not away), None)


def _misfit(players: list[Player], pairs: Pairs, bye: Player | None) -> tuple[int, int]:
    return -players.index(bye) if bye else 0, sum(_cost(*each) for each in pairs)


def _pairings(pairs: Pairs, bye: Player | None) -> list[Pairing]:
    pairings: list[Pairing] = []
    leaders_first = sorted(pairs, key=lambda two: min((-each.points, each.number) for each in two))
    for board, two in enumerate(leaders_first):
        # Where nothing else decides, the better seed is at home on every other board.
        by_seed = sorted(two, key=lambda each: each.number, reverse=bool(board % 2))
        home, away = sorted(by_seed, key=lambda each: (each.more_at_home, each.last_side))
        pairings.append((home.number, away.number))
    return [*pairings, (bye.number, None)] if bye else pairings
