"""Limits the mail and the pushes about invitations, which any stranger can cause.

It counts notices, and not invitations, so cancelling one and inviting again gains nothing. An
invitation that brings no notice is still in its player's inbox and feed.
"""

from collections import Counter
from collections.abc import Iterable

from django.conf import settings

from games.models import Match

NOTICES_A_DAY = 10
# Guests cost nothing to make, so together they count as one host.
NOTICES_A_DAY_FROM_ONE_HOST = 3


def over_the_limit(told: Iterable[str], asking: list[str]) -> set[str]:
    """Of the `asking` matches, those that are too many after the ones `told` of in the last day."""
    if not asking or not settings.RATE_LIMITS:
        return set()
    told = list(told)
    hosts = Match.objects.filter(pk__in=told + asking).values_list("id", "host", "host__is_guest")
    host_of = {match_id: "guests" if is_guest else host for match_id, host, is_guest in hosts}

    sent, refused = Counter(map(host_of.get, told)), set()
    for match_id in asking:
        host = host_of.get(match_id)
        if sent.total() < NOTICES_A_DAY and sent[host] < NOTICES_A_DAY_FROM_ONE_HOST:
            sent[host] += 1
        else:
            refused.add(match_id)
    return refused
