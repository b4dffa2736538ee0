import resource
import signal
import sys
import time
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.exports import MOST_MEGABYTES, BadExport, verify

# For each megabyte that a file may have.
SECONDS = 1
MEMORY_MB = 36


def _peak_megabytes() -> float:
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 2**20


@contextmanager
def _within(seconds: int, megabytes: int) -> Iterator[None]:
    """Even a small file can be costly, since it brings its own cards: a billion of one, say."""
    ends_at, most = time.process_time() + seconds, _peak_megabytes() + megabytes

    def check(*_: object) -> None:
        if time.process_time() > ends_at or _peak_megabytes() > most:
            raise BadExport(
                f"It takes more than {seconds} CPU-seconds or {megabytes} MB of memory to replay. "
                "If you trust it, raise --max-megabytes."
            )

    handler = signal.signal(signal.SIGPROF, check)
    signal.setitimer(signal.ITIMER_PROF, 0.05, 0.05)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, handler)


class Command(BaseCommand):
    help = "Replay an exported match: check its shuffle's hash, every move and the result."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--max-megabytes",
            type=int,
            default=MOST_MEGABYTES,
            help=f"refuse a larger file; default: {MOST_MEGABYTES}",
        )

    def handle(self, *args: Any, file: Path, max_megabytes: int, **options: Any) -> None:
        if not 1 <= max_megabytes <= 1024:
            raise CommandError("--max-megabytes must be from 1 to 1024.")
        try:
            with file.open("rb") as opened:
                text = opened.read(max_megabytes * 2**20 + 1)
            with _within(SECONDS * max_megabytes, MEMORY_MB * max_megabytes):
                export = verify(text, max_megabytes)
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
