from functools import partial
from typing import Any

from django.core.management.base import CommandParser

from bots.management.series import SeriesCommand, check_levels
from bots.players.arena import MatchUp, Report, play_numbered, report
from games.engines.registry import game_ids


class Command(SeriesCommand):
    help = "Play two bot levels against each other on paired deals, and report A's win rate."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("game", choices=game_ids())
        parser.add_argument("level_a", help="random, beginner, easy, medium, hard or master")
        parser.add_argument("level_b")
        super().add_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        match_up = MatchUp(options["game"], options["level_a"], options["level_b"], options["seed"])
        check_levels(match_up.game, [match_up.level_a, match_up.level_b])
        results = self.play_all(partial(play_numbered, match_up), options)
        self.show(report(match_up, results), _text, options)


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
