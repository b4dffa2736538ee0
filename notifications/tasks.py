from django.conf import settings

from accounts.mail import letters, sending
from core.jobs import periodic
from notifications.mail import turn_mail
from notifications.webhooks import delivering, outbox


@periodic(0.5, "notices", name="games.notifications.tasks.sweep_webhooks")
def sweep_webhooks() -> None:
    outbox.collect()
    delivering.deliver_due()


@periodic(5, "notices", name="games.notifications.tasks.plan_mail", enabled=settings.MAIL_ENABLED)
def plan_mail() -> None:
    turn_mail.plan()


@periodic(1, "notices", name="games.notifications.tasks.send_mail", enabled=settings.MAIL_ENABLED)
def send_mail() -> None:
    sending.send_due({**letters.WRITERS, **turn_mail.WRITERS})
