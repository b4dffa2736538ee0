from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from config.processes import exit_on_signal
from config.server import add_address_arguments, listen, run_web


class Command(BaseCommand):
    help = "Run one web process, and nothing else."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_address_arguments(parser)

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        exit_on_signal()
        run_web(listen(host, port))
