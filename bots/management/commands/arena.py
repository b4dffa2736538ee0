import json
import os
from dataclasses import asdict
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from bots.players.arena import MatchUp, Report, play_match_up, report
from bots.players.protocol import players
from games.engines.registry import game_ids


class Command(BaseCommand):
    help = "Play two bot levels against each other on paired deals, and report A's win rate."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("game", choices=game_ids())
        parser.add_argument("level_a", help="random, easy, medium or hard")
        parser.add_argument("level_b")
        parser.add_argument("--games", type=int, default=100, help="games, not pairs (default 100)")
        parser.add_argument("--seed", default="0", help="any text; the same seed repeats a run")
        parser.add_argument(
            "--jobs", type=int, default=os.cpu_count() or 1, help="processes (default: all cores)"
        )
        parser.add_argument("--json", action="store_true", help="print only a JSON report")

    def handle(self, *args: Any, **options: Any) -> None:
        match_up = MatchUp(options["game"], options["level_a"], options["level_b"], options["seed"])
        levels = players(match_up.game)
        for level in (match_up.level_a, match_up.level_b):
            if level not in levels:
                raise CommandError(f"No level {level!r}: choose from {', '.join(levels)}")
        for name in ("games", "jobs"):
            if options[name] < 1:
                raise CommandError(f"--{name} must be at least 1")

        results = play_match_up(match_up, options["games"], options["jobs"])
        progress = tqdm(results, total=options["games"], unit="game", leave=False)
        found = report(match_up, list(progress))
        self.stdout.write(json.dumps(asdict(found), indent=2) if options["json"] else _text(found))


def _text(found: Report) -> str:
    low, high = found.interval
    lines = [
        f"{found.game}, {found.games} games, seed {found.seed}",
        f"{found.a.level} wins {found.win_rate:.1%} against {found.b.level} "
        f"(95% interval {low:.1%} to {high:.1%}; draws: {found.draws})",
        "",
        f"{'':<20}{'mean':>8}{'CPU ms a decision':>27}{'CPU s a seat':>18}",
        f"{'level':<12}{'wins':>8}{'score':>8}{'mean':>9}{'95%':>9}{'max':>9}{'mean':>9}{'max':>9}",
    ]
    lines += [
        f"{side.level:<12}{side.wins:>8}{side.mean_score:>8.1f}{side.decision_ms_mean:>9.1f}"
        f"{side.decision_ms_p95:>9.1f}{side.decision_ms_max:>9.1f}"
        f"{side.seat_seconds_mean:>9.2f}{side.seat_seconds_max:>9.2f}"
        for side in (found.a, found.b)
    ]
    return "\n".join(lines)
