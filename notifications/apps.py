from django.apps import AppConfig
from django.db.models.signals import pre_delete


class NotificationsConfig(AppConfig):
    name = "notifications"

    def ready(self) -> None:
        from accounts.signals import account_closed
        from notifications import models
        from notifications.webhooks import services

        account_closed.connect(services.remove_all)
        pre_delete.connect(services.hold, models.Webhook)
