from importlib import import_module

from django.apps import AppConfig


class ProjectConfig(AppConfig):
    name = "config"

    def ready(self) -> None:
        # Every process must send tasks through our Celery app, not through a default one.
        import_module("config.celery").load_jobs()
