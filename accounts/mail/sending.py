"""Sends the letters that are due."""

import logging
import re
import smtplib
from collections.abc import Callable, Mapping
from datetime import timedelta
from email.utils import make_msgid
from urllib.parse import urlsplit

from django.conf import settings
from django.core.mail import EmailMessage
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import Letter
from core.retries import Outcome, Retries
from core.work import Budget, Lane, Lease

logger = logging.getLogger(__name__)

Writers = Mapping[str, Callable[[Letter], EmailMessage | None]]
"""By kind, what writes a letter's mail, or gives None if there is no longer a reason for it."""

BATCH = 100
BUDGET_SECONDS = 5.0
LEASE = timedelta(minutes=5)
RETRY_MINUTES = (1, 5, 15, 60, 240)
RETRIES = Retries(tuple(60 * minutes for minutes in RETRY_MINUTES), jitter=0)

# Servers also answer 5xx when we are not logged in, may not relay, or use a sender that they do
# not accept. The operator can mend those. RFC 3463 has the codes: 5.1.7 and 5.1.8 are about the
# sender, and 5.7 is about security, in which only 5.7.1 is commonly said of one mail.
_OUR_FAULT = re.compile(
    rb"^53[0458] |\b5\.(1\.[78]|7\.(?!1\b)\d+)\b|authenticat|not verified|\bsender\b"
    rb"|\brelay(?! recipient)|client host",
    re.IGNORECASE,
)

# A mail server that hangs must not take the threads that webhooks need.
_senders = Lane(3)


def due() -> QuerySet[Letter]:
    now = timezone.now()
    return Letter.objects.filter(status=Letter.Status.PENDING, due_at__lte=now, held_until__lte=now)


def send_due(writers: Writers) -> None:
    with _senders.place() as room:
        if not room:
            return
        batch = due().order_by("due_at").values_list("id", flat=True)[:BATCH]
        for letter_id in Budget(BUDGET_SECONDS).over(batch):
            if lease := Lease.take(due(), letter_id, "held_until", LEASE):
                _send(letter_id, lease, writers)


def _is_refused_for_good(error: Exception) -> bool:
    """Whether the server will never take this recipient or this message."""
    if isinstance(error, smtplib.SMTPRecipientsRefused):
        ((code, text),) = error.recipients.values()
    elif isinstance(error, smtplib.SMTPDataError) and isinstance(error.smtp_error, bytes):
        code, text = error.smtp_code, error.smtp_error
    else:
        return False
    # An address that the server quotes back must not count as its own words.
    words = b" ".join(word for word in text.split() if b"@" not in word)
    return code >= 500 and not _OUR_FAULT.search(b"%d %s" % (code, words))


def _send(letter_id: int, lease: Lease, writers: Writers) -> None:
    row = Letter.objects.filter(pk=letter_id)
    letter = row.select_related("user").first()
    if letter is None:
        return
    outcome, attempts = _attempt(letter, writers), letter.attempts + 1
    if outcome is None:
        if not row.filter(due_at=letter.due_at).delete()[0]:
            # It was planned anew while we found it needless.
            lease.release()
    elif pause := RETRIES.pause(outcome, attempts):
        lease.release(pause, attempts=attempts)
    else:
        # Even if the lease has run out, since the attempt was made.
        status = Letter.Status.FAILED if outcome.error else Letter.Status.SENT
        row.update(attempts=attempts, status=status, held_until=timezone.now())


def _attempt(letter: Letter, writers: Writers) -> Outcome | None:
    try:
        message = writers[letter.kind](letter) if letter.user.is_active else None
        if message is None:
            return None
        message.extra_headers |= {
            "Auto-Submitted": "auto-generated",
            # Django's own would look up and publish this machine's name.
            "Message-ID": make_msgid(domain=urlsplit(settings.PUBLIC_URL).hostname),
        }
        message.send()
    except Exception as error:
        # Only the class, since the text of an SMTP error holds the address.
        logger.warning("Letter %s was not sent: %s", letter.pk, type(error).__name__)
        return Outcome(None, type(error).__name__, permanent=_is_refused_for_good(error))
    return Outcome(None)
