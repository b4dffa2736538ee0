from celery import shared_task

from accounts.mail import letters, sending
from games.notifications import delivering, outbox, turn_mail


@shared_task
def sweep_webhooks() -> None:
    outbox.collect()
    delivering.deliver_due()


@shared_task
def plan_mail() -> None:
    turn_mail.plan()


@shared_task
def send_mail() -> None:
    sending.send_due({**letters.WRITERS, **turn_mail.WRITERS})
