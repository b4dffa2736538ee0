"""Sends the letters that are due."""

import logging
import threading
import time
from collections.abc import Callable, Mapping
from datetime import timedelta
from email.utils import make_msgid
from urllib.parse import urlsplit

from django.conf import settings
from django.core.mail import EmailMessage
from django.utils import timezone

from accounts.models import Letter

logger = logging.getLogger(__name__)

Writers = Mapping[str, Callable[[Letter], EmailMessage | None]]
"""By kind, what writes a letter's mail, or gives None if there is no longer a reason for it."""

BATCH = 100
BUDGET_SECONDS = 5.0
LEASE = timedelta(minutes=5)
RETRY_MINUTES = (1, 5, 15, 60, 240)

# A mail server that hangs must not take the threads that webhooks need.
_senders = threading.BoundedSemaphore(3)


def send_due(writers: Writers) -> None:
    if not _senders.acquire(blocking=False):
        return
    try:
        now, stop_at = timezone.now(), time.monotonic() + BUDGET_SECONDS
        due = Letter.objects.filter(
            status=Letter.Status.PENDING, due_at__lte=now, held_until__lte=now
        )
        for letter_id in due.order_by("due_at").values_list("id", flat=True)[:BATCH]:
            # Of two workers that picked the same letter, only one finds it still due.
            if due.filter(pk=letter_id).update(held_until=timezone.now() + LEASE):
                _send(letter_id, writers)
            if time.monotonic() > stop_at:
                return
    finally:
        _senders.release()


def _send(letter_id: int, writers: Writers) -> None:
    row = Letter.objects.filter(pk=letter_id)
    letter = row.select_related("user").first()
    if letter is None:
        return
    attempts = letter.attempts + 1
    try:
        message = writers[letter.kind](letter) if letter.user.is_active else None
        if message:
            message.extra_headers |= {
                "Auto-Submitted": "auto-generated",
                # Django's own would look up and publish this machine's name.
                "Message-ID": make_msgid(domain=urlsplit(settings.PUBLIC_URL).hostname),
            }
            message.send()
    except Exception as error:
        # Only the class, since the text of an SMTP error holds the address.
        logger.warning("Letter %s was not sent: %s", letter_id, type(error).__name__)
        if attempts > len(RETRY_MINUTES):
            row.update(attempts=attempts, status=Letter.Status.FAILED)
        else:
            pause = timedelta(minutes=RETRY_MINUTES[attempts - 1])
            row.update(attempts=attempts, held_until=timezone.now() + pause)
        return
    if message:
        row.update(attempts=attempts, status=Letter.Status.SENT)
    elif not row.filter(due_at=letter.due_at).delete()[0]:
        # It was planned anew while we found it needless.
        row.update(held_until=timezone.now())
