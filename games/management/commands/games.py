from typing import Any

from django.core.management import BaseCommand, CommandError

from games.engines.registry import get_game, installed


class Command(BaseCommand):
    help = "List the installed games. It fails if a game is left out, and says why."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        plugins, refused = installed()
        for game_id, plugin in plugins.items():
            game = get_game(game_id)
            versions = ", ".join(map(str, sorted(plugin.versions)))
            seats = sum(map(len, game.teams))
            self.stdout.write(f"{game_id}: {game.name}, {seats} seats, rules {versions}")
        if refused:
            raise CommandError("\n".join(entry.left_out(why) for entry, why in refused.items()))
