"""Forgets abandoned lobbies, guests who never came back, and old news.

Each function does one small batch, since on SQLite moves wait for it, and gives its size.
A match that a registered user has played is never deleted.
"""

import logging
from collections.abc import Callable, Sequence
from datetime import datetime

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import Exists, OuterRef, Q

from accounts import services as accounts
from accounts.models import Token, User
from games.models import FeedItem, Match, Move, Seat
from games.services.locking import locked

logger = logging.getLogger(__name__)

BATCH = 100
FEED_BATCH = 1000


def _each(ids: Sequence[str], prune: Callable[[str], None]) -> int:
    """One that fails is left for a person, and does not keep the rest from being pruned."""
    done = 0
    for each in ids:
        try:
            prune(each)
            done += 1
        except (OperationalError, InterfaceError):
            raise
        except Exception:
            logger.exception("Could not prune %s", each)
    return done


def cancel_lobbies(before: datetime) -> int:
    def cancel(match_id: str) -> None:
        with locked(match_id) as table:
            if table.match.status == Match.Status.LOBBY and table.match.updated_at < before:
                with table.move(Move.By.CLOCK):
                    table.cancel()

    stale = Match.objects.filter(status=Match.Status.LOBBY, updated_at__lt=before)
    return _each(list(stale.values_list("id", flat=True)[:BATCH]), cancel)


def delete_cancelled_lobbies(before: datetime) -> int:
    unplayed = Match.objects.filter(
        status=Match.Status.CANCELLED, state__isnull=True, updated_at__lt=before
    )
    batch = list(unplayed.values_list("id", flat=True)[:BATCH])
    return _each(batch, _delete_match)


def close_guests(before: datetime) -> int:
    used = Token.objects.filter(user=OuterRef("pk"), last_used_at__gte=before)
    # A guest who has let an app in may be playing through it.
    gone = User.objects.filter(
        ~Exists(used), is_guest=True, closed_at=None, created_at__lt=before, consents=None
    )

    def close(user_id: str) -> None:
        if guest := gone.filter(pk=user_id).first():
            accounts.close(guest)
            # Closing forgets this, but it is needed when the guest's opponents are pruned.
            User.objects.filter(pk=user_id).update(is_guest=True)
            for match_id in _matches_of_nobody(user_id):
                _delete_match(match_id)

    return _each(list(gone.values_list("id", flat=True)[:BATCH]), close)


def _matches_of_nobody(guest_id: str) -> list[str]:
    """The guest's matches that are over, and that only bots and pruned guests took part in."""
    somebody = Q(user__is_guest=False) | Q(user__isnull=False, user__closed_at=None)
    theirs = Match.objects.filter(host=guest_id).values("id")
    theirs = theirs.union(Seat.objects.filter(user=guest_id).order_by().values("match"))
    matches = Match.objects.filter(
        ~Exists(Seat.objects.filter(somebody, match=OuterRef("pk"))),
        # A seat can change hands, but the log keeps everybody who moved.
        ~Exists(Move.objects.filter(somebody, match=OuterRef("pk"))),
        id__in=theirs,
        status__in=[Match.Status.FINISHED, Match.Status.CANCELLED],
        host__is_guest=True,
        host__closed_at__isnull=False,
    )
    return list(matches.values_list("id", flat=True))


def _delete_match(match_id: str) -> None:
    Match.objects.filter(pk=match_id).delete()


def forget_news(before: datetime) -> int:
    # Ids rise with time, so the old items are found at the start of the primary key.
    oldest = FeedItem.objects.order_by("id").values_list("user", "position", "created_at")
    old = [(user, position) for user, position, at in oldest[:FEED_BATCH] if at < before]
    with transaction.atomic():
        # All up to a position, whatever its time: a reader takes a gap for an expired cursor.
        for user_id, position in sorted(dict(sorted(old)).items()):
            FeedItem.objects.filter(user=user_id, position__lte=position).delete()
    return len(old)
