import json
import os
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from bots.players.arena import in_parallel
from bots.players.target_rich.balance import Report, play_numbered, report
from games.engines.protocol import PackError
from games.engines.target_rich.packs.loading import load_packs, read_packs


class Command(BaseCommand):
    help = "Play Target Rich between medium bots with random teams, and report on its balance."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--pack", type=Path, action="append", metavar="FILE", help="add a pack (repeatable)"
        )
        parser.add_argument("--games", type=int, default=300, help="matches (default 300)")
        parser.add_argument("--seed", default="0", help="any text; the same seed repeats a run")
        parser.add_argument(
            "--jobs", type=int, default=os.cpu_count() or 1, help="processes (default: all cores)"
        )
        parser.add_argument("--json", action="store_true", help="print only a JSON report")

    def handle(self, *args: Any, **options: Any) -> None:
        for name in ("games", "jobs"):
            if options[name] < 1:
                raise CommandError(f"--{name} must be at least 1")
        try:
            packs = read_packs(options["pack"] or ())
            load_packs(packs)
        except PackError as error:
            raise CommandError(str(error)) from None

        play = partial(play_numbered, packs, options["seed"])
        matches = in_parallel(play, options["games"], options["jobs"])
        progress = tqdm(matches, total=options["games"], unit="match", leave=False)
        found = report(packs, options["seed"], list(progress))
        self.stdout.write(json.dumps(asdict(found), indent=2) if options["json"] else _text(found))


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
    lines += ["", f"{'Stage':<20}{'matches':>8}{'starter wins':>14}{'fought out':>12}{'rounds':>8}"]
    lines += [
        f"{stage:<20}{course.matches:>8}{course.starting_team_win_rate:>14.1%}"
        f"{course.elimination_or_mercy_rate:>12.1%}{course.mean_rounds:>8.1f}"
        for stage, course in (*found.stages.items(), ("all stages", found.overall))
    ]
    return "\n".join([*lines, "", *(found.misses or ["Every target is met."])])
