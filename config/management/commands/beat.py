import threading
from typing import Any

from django.core.management import BaseCommand

from config.processes import beating, exit_on_signal


class Command(BaseCommand):
    help = "Run Celery beat, which sends the sweeps."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        exit_on_signal()
        with beating():
            threading.Event().wait()
