"""What the commands that play a series of games have in common."""

import json
import os
from collections.abc import Callable, Iterable
from dataclasses import asdict
from typing import Any, TypeVar

from django.core.management.base import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from bots.players.arena import in_parallel
from bots.players.protocol import players

T = TypeVar("T")


class SeriesCommand(BaseCommand):
    requires_system_checks = ()
    games = 100

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--games", type=int, default=self.games, help=f"how many (default {self.games})"
        )
        parser.add_argument("--seed", default="0", help="any text; the same seed repeats a run")
        parser.add_argument(
            "--jobs", type=int, default=os.cpu_count() or 1, help="processes (default: all cores)"
        )
        parser.add_argument("--json", action="store_true", help="print only a JSON report")

    def play_all(self, play: Callable[[int], T], options: dict[str, Any]) -> list[T]:
        check_counts(options, "games", "jobs")
        results = in_parallel(play, options["games"], options["jobs"])
        return list(tqdm(results, total=options["games"], unit="game", leave=False))

    def show(self, found: Any, text: Callable[[Any], str], options: dict[str, Any]) -> None:
        self.stdout.write(json.dumps(asdict(found), indent=2) if options["json"] else text(found))


def check_counts(options: dict[str, Any], *names: str) -> None:
    for name in names:
        if options[name] < 1:
            raise CommandError(f"--{name} must be at least 1")


def check_levels(game_id: str, wanted: Iterable[str]) -> None:
    levels = players(game_id)
    for level in wanted:
        if level not in levels:
            raise CommandError(f"No level {level!r}: choose from {', '.join(levels)}")
