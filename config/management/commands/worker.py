from argparse import SUPPRESS, ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from config.celery import QUEUES
from config.runtime import processes
from config.runtime.worker import run_worker


class Command(BaseCommand):
    help = "Run a Celery worker for each of the named queues."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("queues", nargs="+", choices=(*QUEUES, "analysis"))
        parser.add_argument("--supervised", action="store_true", help=SUPPRESS)
        processes.add_pulse_argument(parser)

    def handle(self, *args: Any, queues: list[str], supervised: bool, **options: Any) -> None:
        processes.become_service()
        processes.limit_database_waits()
        if supervised:
            run_worker(queues[0])
            return
        with processes.workers(queues) as are_well:
            processes.run_until_stopped(are_well, options["pulse_file"])
