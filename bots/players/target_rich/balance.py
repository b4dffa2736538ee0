"""How Hunters, cards and stages fare in matches between `medium` bots with random teams."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from bots.players.arena import interval
from bots.players.table import ROUND_LIMIT, play_game, seeded_setup
from bots.players.target_rich.levels import LEVELS
from games.engines.events import Log
from games.engines.protocol import AnyEngine, Pack
from games.engines.target_rich.events import CardPlayed
from games.engines.target_rich.game import GAME
from games.engines.target_rich.library import SEATS, team_of
from games.engines.target_rich.packs.loading import load_packs
from games.engines.target_rich.vocabulary import Collection

# A pack's author plays fewer matches than we do, and so gets wider targets.
BUILT_IN_HUNTER_WINS = (0.45, 0.55)
BUILT_IN_STAGE_STARTER_WINS = (0.46, 0.54)
HUNTER_WINS = (0.40, 0.60)
STARTER_WINS = (0.45, 0.55)
FOUGHT_OUT = 0.70
FROZEN = 0.01


class Match(NamedTuple):
    stage: str
    hunters: tuple[str, ...]
    winning_team: int
    starter_won: bool
    fought_out: bool
    """It ended by elimination or mercy."""
    rounds: int
    plays: Counter[str]


@dataclass(frozen=True, slots=True)
class HunterReport:
    """Counts the matches in which only one team had this Hunter. Rates are null without any."""

    id: str
    matches: int
    win_rate: float | None
    interval: tuple[float, float] | None
    plays: dict[str, int]


@dataclass(frozen=True, slots=True)
class Course:
    """How a set of matches went."""

    matches: int
    starting_team_win_rate: float
    elimination_or_mercy_rate: float
    mean_rounds: float
    last_round_rate: float
    """The share that reached the last round, which mostly means that both teams sat still."""


@dataclass(frozen=True, slots=True)
class Report:
    seed: str
    overall: Course
    hunters: list[HunterReport]
    stages: dict[str, Course]
    misses: list[str]
    """The targets that these matches did not meet."""


@lru_cache(maxsize=1)
def _engine(packs: tuple[Pack, ...]) -> AnyEngine:
    return GAME.engine(GAME.content(packs))


def play_numbered(packs: tuple[Pack, ...], seed: str, number: int) -> Match:
    log: Log = []
    setup = seeded_setup(GAME, f"{seed}:{number}")
    played = play_game(_engine(packs), setup, dict.fromkeys(SEATS, LEVELS["medium"]), log)
    stage, *hunters = played.state.lineup.ids()
    return Match(
        stage=stage,
        hunters=tuple(hunters),
        winning_team=team_of(played.outcome.winners[0]),
        starter_won=played.state.first_seat in played.outcome.winners,
        fought_out=played.outcome.reason in ("elimination", "mercy"),
        rounds=played.state.round,
        plays=Counter(e.public.card for e in log if isinstance(e.public, CardPlayed)),
    )


def _course(matches: Sequence[Match]) -> Course:
    return Course(
        matches=len(matches),
        starting_team_win_rate=round(fmean(match.starter_won for match in matches), 4),
        elimination_or_mercy_rate=round(fmean(match.fought_out for match in matches), 4),
        mean_rounds=round(fmean(match.rounds for match in matches), 1),
        last_round_rate=round(fmean(match.rounds >= ROUND_LIMIT for match in matches), 4),
    )


def _hunter(id: str, plays: dict[str, int], matches: Sequence[Match]) -> HunterReport:
    won = [
        team_of(match.hunters.index(id) + 1) == match.winning_team
        for match in matches
        if match.hunters.count(id) == 1
    ]
    if not won:
        return HunterReport(id, 0, None, None, plays)
    return HunterReport(id, len(won), round(fmean(won), 4), interval(fmean(won), len(won)), plays)


def _misses(
    library: Collection, overall: Course, hunters: Sequence[HunterReport], stages: dict[str, Course]
) -> list[str]:
    rates = [
        (hunter.id, found.win_rate, BUILT_IN_HUNTER_WINS if hunter.built_in else HUNTER_WINS)
        for hunter, found in zip(library.hunters, hunters, strict=True)
    ]
    rates += [
        (
            f"On {stage.id} the starting team",
            stages[stage.id].starting_team_win_rate,
            BUILT_IN_STAGE_STARTER_WINS if stage.built_in else STARTER_WINS,
        )
        for stage in library.stages
        if stage.id in stages
    ]
    rates.append(("The starting team", overall.starting_team_win_rate, STARTER_WINS))
    misses = [
        f"{name} wins {rate:.1%}, outside {low:.0%} to {high:.0%}."
        for name, rate, (low, high) in rates
        if rate is not None and not low <= rate <= high
    ]
    if (rate := overall.elimination_or_mercy_rate) < FOUGHT_OUT:
        misses.append(f"{rate:.1%} end by elimination or mercy, below {FOUGHT_OUT:.0%}.")
    if (rate := overall.last_round_rate) >= FROZEN:
        misses.append(f"{rate:.1%} reach round {ROUND_LIMIT}, not under {FROZEN:.0%}.")
    unplayed = [card for hunter in hunters for card, plays in hunter.plays.items() if not plays]
    return misses + [f"{card} was never played." for card in unplayed]


def report(packs: tuple[Pack, ...], seed: str, matches: Sequence[Match]) -> Report:
    library = load_packs(packs)
    plays: Counter[str] = Counter()
    for match in matches:
        plays.update(match.plays)
    hunters = [
        _hunter(hunter.id, {card.id: plays[card.id] for card in hunter.cards}, matches)
        for hunter in library.hunters
    ]
    stages = {
        stage.id: _course(played)
        for stage in library.stages
        if (played := [match for match in matches if match.stage == stage.id])
    }
    overall = _course(matches)
    return Report(seed, overall, hunters, stages, _misses(library, overall, hunters, stages))
