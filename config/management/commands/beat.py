from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from config.runtime import processes
from config.runtime.beat import beating


class Command(BaseCommand):
    help = "Run Celery beat, which sends the sweeps."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        processes.add_pulse_argument(parser)

    def handle(self, *args: Any, pulse_file: Path | None, **options: Any) -> None:
        processes.become_service()
        processes.limit_database_waits()
        with beating() as thread:
            processes.run_until_stopped(thread.is_alive, pulse_file)
