from celery import shared_task
from django.conf import settings

from accounts.mail import letters, sending
from core.jobs import periodic
from core.pruning import pruner
from games.services import followers
from notifications import pruning
from notifications.mail import turn_mail
from notifications.webhooks import delivering, outbox

followers.register(outbox.webhooks_of, outbox.catch_up)
followers.register(turn_mail.cursors_of, turn_mail.catch_up)

pruner("deliveries", "KEEP_NEWS_DAYS")(pruning.forget_deliveries)
pruner("records of mail", "KEEP_NEWS_DAYS")(pruning.forget_letters)


@periodic(0.5, "notices", name="games.notifications.tasks.sweep_webhooks")
def sweep_webhooks() -> None:
    # One task does both, so that a new delivery does not wait for a second sweep.
    followers.follow()
    delivering.deliver_due()


@shared_task(name="games.notifications.tasks.plan_mail")
def plan_mail() -> None:
    """A released name. Beat does not send it, since the sweep above runs every follower."""
    followers.follow()


@periodic(1, "notices", name="games.notifications.tasks.send_mail", enabled=settings.MAIL_ENABLED)
def send_mail() -> None:
    sending.send_due({**letters.WRITERS, **turn_mail.WRITERS})
