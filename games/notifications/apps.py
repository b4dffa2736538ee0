from typing import Any

from django.apps import AppConfig


def _remove_webhooks(user: Any, **signal: Any) -> None:
    user.webhooks.all().delete()


class NotificationsConfig(AppConfig):
    name = "games.notifications"

    def ready(self) -> None:
        from accounts.signals import account_closed

        account_closed.connect(_remove_webhooks)
