import threading
from argparse import SUPPRESS, ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from config.celery import QUEUES
from config.processes import exit_on_signal, run_worker, workers


class Command(BaseCommand):
    help = "Run a Celery worker for each of the named queues."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("queues", nargs="+", choices=QUEUES)
        parser.add_argument("--ready-fd", type=int, help=SUPPRESS)

    def handle(self, *args: Any, queues: list[str], ready_fd: int | None, **options: Any) -> None:
        if ready_fd is not None:
            run_worker(queues[0], ready_fd)
            return
        exit_on_signal()
        with workers(queues):
            threading.Event().wait()
