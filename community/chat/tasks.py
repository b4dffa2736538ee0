from collections.abc import Iterator
from datetime import datetime

from django.db.models import Exists, OuterRef

from community.models.chat import Message, Mute, ReadMark
from core.pruning import deleting, pruner
from games.models import Match


@pruner("messages", "KEEP_MESSAGES_DAYS")
def forget_messages(before: datetime) -> Iterator[int]:
    """A match that is still being played keeps all of its own."""
    old = Message.objects.filter(created_at__lt=before, match__updated_at__lt=before)
    return deleting(old.exclude(match__status__in=Match.UNFINISHED))


@pruner("read marks")
def forget_read_marks(now: datetime) -> Iterator[int]:
    messages = Message.objects.filter(match=OuterRef("match"))
    return deleting(ReadMark.objects.filter(~Exists(messages)))


@pruner("mutes")
def forget_mutes(now: datetime) -> Iterator[int]:
    return deleting(Mute.objects.filter(until__lt=now))


@pruner("messages of deleted accounts")
def forget_last_words(now: datetime) -> Iterator[int]:
    """Another device can still write while an account is being closed."""
    return deleting(Message.objects.filter(author__closed_at__isnull=False))
