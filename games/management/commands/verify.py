from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.exports import BadExport, verify


class Command(BaseCommand):
    help = "Replay an exported match: check its shuffle's hash, every move and the result."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            export = verify(file.read_bytes())
        except OSError as error:
            raise CommandError(f"{file}: {error.strerror}") from None
        except BadExport as error:
            raise CommandError(f"{file}: {error}") from None
        ending = "cancelled"
        if result := export.result:
            ending = f"winners {result.winners}, scores {result.scores}, by {result.reason}"
        kind = "sandbox match" if export.sandbox else "match"
        self.stdout.write(
            f"Verified {kind} {export.id}: {len(export.moves)} moves, {ending}.\n"
            f"Its secret has the hash {export.secret_hash}."
        )
