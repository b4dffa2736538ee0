from functools import partial
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from bots.management.series import SeriesCommand
from bots.players.table import ROUND_LIMIT
from bots.players.target_rich.balance import Report, play_numbered, report
from games.engines.protocol import PackError
from games.engines.target_rich.packs.loading import load_packs, read_packs


class Command(SeriesCommand):
    help = "Play Target Rich between medium bots with random teams, and report on its balance."
    games = 300

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--pack", type=Path, action="append", metavar="FILE", help="add a pack (repeatable)"
        )
        super().add_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            packs = read_packs(options["pack"] or ())
            load_packs(packs)
        except PackError as error:
            raise CommandError(str(error)) from None

        matches = self.play_all(partial(play_numbered, packs, options["seed"]), options)
        self.show(report(packs, options["seed"], matches), _text, options)


def _text(found: Report) -> str:
    lines = [
        f"Target Rich, {found.overall.matches} matches between medium bots, seed {found.seed}",
        "",
        f"{'Hunter':<20}{'matches':>8}{'wins':>8}{'95% interval':>16}  least played card",
    ]
    for hunter in found.hunters:
        wins = "-" if hunter.win_rate is None else f"{hunter.win_rate:.1%}"
        spread = " to ".join(f"{end:.0%}" for end in hunter.interval or ())
        card = min(hunter.plays, key=hunter.plays.__getitem__)
        least = f"{card.partition('.')[2]} ({hunter.plays[card]})"
        lines.append(f"{hunter.id:<20}{hunter.matches:>8}{wins:>8}{spread:>16}  {least}")
    lines += [
        "",
        f"{'Stage':<20}{'matches':>8}{'starter wins':>14}{'fought out':>12}{'rounds':>8}"
        f"{f'reach round {ROUND_LIMIT}':>16}",
    ]
    lines += [
        f"{stage:<20}{course.matches:>8}{course.starting_team_win_rate:>14.1%}"
        f"{course.elimination_or_mercy_rate:>12.1%}{course.mean_rounds:>8.1f}"
        f"{course.last_round_rate:>16.1%}"
        for stage, course in (*found.stages.items(), ("all stages", found.overall))
    ]
    return "\n".join([*lines, "", *(found.misses or ["Every target is met."])])
