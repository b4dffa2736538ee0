"""Finding players by id and by name."""

from collections.abc import Collection
from typing import Any

from django.db.models import Case, QuerySet, When

from accounts.models import User
from community.models.players import Profile
from community.players.spelling import search_name
from core.problems import NOT_FOUND

SEARCH_ORDER = ("in_the_middle", "search_name", "user_id")


def find_player(user_id: str) -> User:
    user = User.objects.filter(pk=user_id, closed_at=None).first()
    if user is None:
        raise NOT_FOUND("There is no such player, or the account was deleted.")
    return user


def search(typed: str) -> QuerySet[Profile]:
    """The listed players whose names hold the text. Order them by `SEARCH_ORDER`."""
    text = search_name(typed).removeprefix("@")
    return Profile.objects.filter(
        listed=True, user__is_active=True, search_name__contains=text
    ).annotate(in_the_middle=Case(When(search_name__startswith=text, then=0), default=1))


def keep_profile(instance: User, update_fields: Collection[str] | None, **signal: Any) -> None:
    """Follows registration, a guest's upgrade, a new name and deletion."""
    if instance.is_guest or (update_fields and "username" not in update_fields):
        return
    if instance.closed_at:
        Profile.objects.filter(user=instance).delete()
    else:
        name = {"search_name": search_name(instance.username)}
        Profile.objects.update_or_create(user=instance, defaults=name)
