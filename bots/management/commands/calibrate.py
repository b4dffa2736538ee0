from functools import partial
from typing import Any

from django.core.management.base import CommandError, CommandParser

from bots.management.series import SeriesCommand, check_counts, check_levels
from bots.players.analysis import analyst_of
from bots.players.calibration import Calibration, Survey, calibration, sample_game
from games.engines.registry import game_ids


class Command(SeriesCommand):
    help = "Play games between bots, and report how well the coach's win chances came true."
    games = 500

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("game", choices=game_ids())
        parser.add_argument(
            "--levels", nargs="+", default=["medium"], help="each team draws one (default medium)"
        )
        parser.add_argument("--positions", type=int, default=6, help="of each game (default 6)")
        super().add_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        survey = Survey(options["game"], options["levels"], options["positions"], options["seed"])
        try:
            analyst = analyst_of(survey.game)
        except LookupError as error:
            raise CommandError(str(error)) from None
        check_levels(survey.game, survey.levels)
        check_counts(options, "positions")
        games = self.play_all(partial(sample_game, survey), options)
        found = calibration(analyst.odds, [sample for game in games for sample in game])
        self.show(found, _text, options)


def _text(found: Calibration) -> str:
    return "\n".join(
        [
            f"{'positions':>10}{'predicted':>11}{'won':>8}",
            *(f"{count:>10}{said:>11.1%}{won:>8.1%}" for count, said, won in found.tenths),
            "",
            f"The widest gap is {100 * found.worst_gap:.1f} points.",
            f"Brier score {found.brier:.4f}; from the score alone {found.brier_of_score:.4f}.",
            f"Odds fitted to these games: {', '.join(f'{x:.5g}' for x in found.fitted_odds)}",
        ]
    )
