from django.apps import AppConfig


class ConsoleConfig(AppConfig):
    name = "games.admin"
    label = "console"
    verbose_name = "Audit"
