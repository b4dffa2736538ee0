"""Reading ratings."""

from collections import defaultdict
from collections.abc import Collection

from django.db.models import Q, QuerySet

from community.models.ratings import Rating
from community.ratings.formula import NEWCOMER

LEADERBOARD_ORDER = ("provisional", "-rating", "id")


def ratings_of(game: str, user_ids: Collection[str]) -> dict[str, float]:
    """A newcomer's rating stands in for each who has none."""
    known = Rating.objects.filter(game=game, user__in=user_ids).values_list("user", "rating")
    return dict.fromkeys(user_ids, NEWCOMER.rating) | dict(known)


def by_user(user_ids: Collection[str]) -> defaultdict[str, list[Rating]]:
    found = defaultdict(list)
    for rating in Rating.objects.filter(user__in=user_ids).order_by("-matches", "game"):
        found[rating.user_id].append(rating)
    return found


def leaderboard(game: str, bots: bool) -> QuerySet[Rating]:
    return Rating.objects.filter(
        game=game, user__is_bot=bots, user__is_active=True, user__profile__listed=True
    )


def rank_of(rating: Rating, board: QuerySet[Rating]) -> int:
    higher = Q(rating__gt=rating.rating) | Q(rating=rating.rating, id__lt=rating.id)
    ahead = Q(provisional__lt=rating.provisional) | Q(higher, provisional=rating.provisional)
    return board.filter(ahead).count() + 1
