"""Limits the mail about invitations, which any stranger can cause.

It counts mail, and not invitations, so cancelling one and inviting again gains nothing. An
invitation that is not mailed is still in its player's inbox and feed.
"""

from collections import Counter
from datetime import timedelta

from django.conf import settings
from django.db.models import Q
from django.utils import timezone

from accounts.models import Letter
from games.models import Match, Seat

OCCASION = "invitation"

MAILS_A_DAY = 10
# Guests cost nothing to make, so together they count as one host.
MAILS_A_DAY_FROM_ONE_HOST = 3


def over_the_limit(user_id: str, invitations: list[Seat]) -> set[str]:
    """The matches whose invitation may not be mailed. The user's cursor must be locked."""
    if not invitations or not settings.RATE_LIMITS:
        return set()
    letters = Letter.objects.filter(user=user_id, occasion=OCCASION)
    asking = [seat.match_id for seat in sorted(invitations, key=lambda seat: seat.match.created_at)]
    planned = set(letters.filter(about__in=asking).values_list("about", flat=True))
    # Once a mail has gone, `held_until` is when it went.
    recent = Q(status=Letter.Status.PENDING) | Q(held_until__gt=timezone.now() - timedelta(days=1))
    counted = list(letters.filter(recent).values_list("about", flat=True))
    hosts = Match.objects.filter(pk__in=counted + asking).values_list(
        "id", "host", "host__is_guest"
    )
    host_of = {match_id: "guests" if is_guest else host for match_id, host, is_guest in hosts}

    mails, refused = Counter(map(host_of.get, counted)), set()
    for match_id in asking:
        if match_id not in planned:
            host = host_of.get(match_id)
            if mails.total() < MAILS_A_DAY and mails[host] < MAILS_A_DAY_FROM_ONE_HOST:
                mails[host] += 1
            else:
                refused.add(match_id)
    return refused
