"""Each user's news of their matches and all else, in an order that never changes."""

from collections.abc import Collection
from typing import Any, NamedTuple

from django.db import connection
from django.utils import timezone

from accounts.models import User
from core import sql
from games.models import Feed, FeedItem
from games.models.feed import PostedNews
from games.services.errors import CURSOR_EXPIRED
from games.services.table import Table

ADVANCE = (
    'ON CONFLICT (user_id) DO UPDATE SET "position" = games_feed."position" + excluded."position", '
    # This marks the feed for its followers. One that is waiting keeps its place in their queue.
    "due_at = CASE WHEN games_feed.due_at < excluded.due_at "
    "THEN games_feed.due_at ELSE excluded.due_at END "
    'RETURNING user_id, "position"'
)
"""The end of an insert into `games_feed` of each user's number of new items."""

_ITEM = sql.Columns(FeedItem)


class Standing(NamedTuple):
    """A user's place at a table. `asked` is equal for as long as one turn lasts."""

    seat: int | None
    status: str
    asked: object = None


def audience(table: Table) -> dict[str, Standing]:
    match = table.match
    found = {match.host_id: Standing(None, match.status)} if match.host_id else {}
    for seat in table.seats:
        if seat.user_id and not seat.withheld:
            prompt = match.prompt_of(seat.number)
            asked = (prompt.turn, prompt.sealed) if prompt else seat.joined
            waited_on = seat.waiting_until is not None
            found[seat.user_id] = Standing(seat.number, match.status, asked if waited_on else None)
    return found


def news_of(table: Table, before: dict[str, Standing]) -> list[FeedItem]:
    """Tells everybody at the table, and whoever has just left it, of its new version.

    The items have no positions yet. They are in the order in which feeds are locked.
    """
    match, after, items = table.match, audience(table), []
    for user_id in sorted(before | after):
        standing = after.get(user_id, Standing(None, match.status))
        seat = table.seat(standing.seat) if standing.seat else None
        kind = FeedItem.Type.CHANGED
        if standing != before.get(user_id):
            if match.is_over and user_id in before and before[user_id].status != match.status:
                kind = FeedItem.Type(match.status)
            elif seat and standing.asked is not None:
                kind = FeedItem.Type.YOUR_TURN if seat.joined else FeedItem.Type.INVITED
        items.append(
            _ITEM.new(
                user_id=user_id,
                position=0,
                type=kind,
                match_id=match.id,
                game=match.game,
                version=match.version,
                status=match.status,
                seat=standing.seat,
                waiting_until=seat.waiting_until if seat else None,
                created_at=table.now,
            )
        )
    return items


def append(user_ids: list[str], news: PostedNews) -> list[FeedItem]:
    """Give these users an item of a type that an app declared."""
    if not user_ids:
        return []
    return FeedItem.objects.bulk_create(
        FeedItem(
            user_id=user_id,
            position=position,
            type=news.type,
            match_id=news.match_id,
            data=news.data,
            created_at=news.created_at,
        )
        for user_id, position in advance(sorted(user_ids))
    )


def reserve(table: Table) -> None:
    """Lock these feeds now, in a transaction that will write to some of them before the rest."""
    if user_ids := sorted(audience(table)):
        advance(user_ids, 0)


def advance(user_ids: list[str], by: int = 1) -> list[tuple[Any, ...]]:
    """Gives each user's id and new position."""
    # The rows stay locked until the commit, so a reader never sees a position before the one
    # below it. Taking them in one order rules out a deadlock between two matches.
    rows = ", ".join([f"(%s, {by}, %s)"] * len(user_ids))
    now = connection.ops.adapt_datetimefield_value(timezone.now())
    return sql.run(
        f'INSERT INTO games_feed (user_id, "position", due_at) VALUES {rows} {ADVANCE}',
        [value for user_id in user_ids for value in (user_id, now)],
    )


def end(user: User) -> int:
    return Feed.objects.filter(user=user).values_list("position", flat=True).first() or 0


def between(
    user_id: str, after: int, last: int, types: Collection[str], limit: int
) -> tuple[list[FeedItem], int]:
    """Items of these types after one position and up to another, and how far that has read."""
    span = FeedItem.objects.filter(user=user_id, position__gt=after, position__lte=last)
    items = list(span.filter(type__in=types).order_by("position")[:limit])
    return items, items[-1].position if len(items) == limit else last


def read(
    user: User, after: int | None, limit: int, types: Collection[str] = FeedItem.Type.values
) -> tuple[list[FeedItem], int]:
    """The items after a position, or with None the oldest kept, and the position they reach."""
    # Everything up to the end has committed. What commits from now on is left for the next read.
    last = end(user)
    if after == last:
        return [], last
    items, reached = between(user.id, after or 0, last, types, limit)
    if after is not None and not (items and items[0].position == after + 1):
        # Pruning takes a feed's oldest items first. If the next one is still there, all were.
        following = FeedItem.objects.filter(user=user, position=after + 1)
        if not following.exists():
            raise CURSOR_EXPIRED("Get a cursor with `after=now`, then reload your matches.")
    return items, reached
