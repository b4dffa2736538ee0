"""What one result does to its players' ratings: openskill's Plackett-Luce model."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce

from community.models.ratings import Finisher

PROVISIONAL_DEVIATION = 250


class Skill(NamedTuple):
    """By default a newcomer's: the library's figures times 60, a scale that players know."""

    rating: float = 1500
    deviation: float = 500
    matches: int = 0


NEWCOMER = Skill()

# The library's own gamma shrinks a deviation more slowly, which suits races of many teams.
# Between two sides it leaves ratings swinging long after they could have settled.
_MODEL = PlackettLuce(NEWCOMER.rating, NEWCOMER.deviation, beta=250, tau=5, gamma=lambda *_: 1.0)


def is_provisional(deviation: float) -> bool:
    return round(deviation) > PROVISIONAL_DEVIATION


def rate(finishers: Sequence[Finisher], before: Mapping[str, Skill]) -> dict[str, Skill]:
    """Each player's skill after the match, by user id."""
    numbers = sorted({each.team for each in finishers})
    teams = [[each for each in finishers if each.team == number] for number in numbers]
    # A stand-in cannot win for a team that has nobody left in it.
    places = [2 if all(each.left for each in team) else int(not team[0].won) for team in teams]
    after = _rate(teams, places, before)
    for own, team in enumerate(teams):
        if leavers := [each.user_id for each in team if each.left]:
            as_losers = _rate(teams, [*places[:own], 3, *places[own + 1 :]], before)
            after |= {user_id: as_losers[user_id] for user_id in leavers}
    return after


def _rate(
    teams: list[list[Finisher]], places: Sequence[int], before: Mapping[str, Skill]
) -> dict[str, Skill]:
    old = [[before.get(each.user_id, NEWCOMER) for each in team] for team in teams]
    sides = [[_MODEL.rating(skill.rating, skill.deviation) for skill in team] for team in old]
    new = _MODEL.rate(sides, ranks=[*places])
    return {
        finisher.user_id: Skill(rated.mu, rated.sigma, skill.matches + 1)
        for team in zip(teams, old, new, strict=True)
        for finisher, skill, rated in zip(*team, strict=True)
    }
