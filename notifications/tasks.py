from celery import shared_task

from accounts.mail import letters, sending
from notifications.mail import turn_mail
from notifications.webhooks import delivering, outbox


@shared_task(name="games.notifications.tasks.sweep_webhooks")
def sweep_webhooks() -> None:
    outbox.collect()
    delivering.deliver_due()


@shared_task(name="games.notifications.tasks.plan_mail")
def plan_mail() -> None:
    turn_mail.plan()


@shared_task(name="games.notifications.tasks.send_mail")
def send_mail() -> None:
    sending.send_due({**letters.WRITERS, **turn_mail.WRITERS})
