"""A player's past, counted from their seats whenever it is asked for."""

from django.db.models import Count, Exists, OuterRef, Q, QuerySet, TextField
from django.db.models.functions import Cast

from accounts.models import User
from community.players.shapes import GameRecord, HeadToHead, Timeouts
from community.ratings.results import LEAVING
from community.tournaments import reading as tournaments
from games.models import Match, Seat

_LOST = Q(outcome=Seat.Outcome.LOSS) | Q(resigned=True) | Q(absence__in=LEAVING)
_TALLY = {
    "wins": Count("id", filter=Q(outcome=Seat.Outcome.WIN) & ~_LOST),
    "draws": Count("id", filter=Q(outcome=Seat.Outcome.DRAW) & ~_LOST),
    "losses": Count("id", filter=_LOST),
}


def _finished(user: User) -> QuerySet[Seat]:
    """Without sandboxes, whose host can choose the cards."""
    seats = Seat.objects.filter(user=user, match__status=Match.Status.FINISHED)
    with_settings = seats.alias(settings=Cast("match__settings", TextField()))
    return with_settings.filter(settings__contains='"sandbox":null')


def by_game(user: User) -> list[GameRecord]:
    games = _finished(user).values_list("match__game").annotate(**_TALLY)
    return [GameRecord(*row) for row in games.order_by("match__game")]


def timeouts(user: User) -> Timeouts:
    timed_out = Count("id", filter=Q(absence=Seat.Absence.TIMEOUT))
    return Timeouts(**_finished(user).aggregate(matches=Count("id"), timed_out=timed_out))


def against(user: User, viewer: User) -> HeadToHead:
    theirs = Seat.objects.filter(match=OuterRef("match"), user=viewer)
    opposed = _finished(user).filter(Exists(theirs.exclude(team=OuterRef("team"))))
    return HeadToHead(**opposed.aggregate(**_TALLY))


def visible_seats(user: User, viewer: User | None) -> QuerySet[Seat]:
    """The player's seats in the matches that the viewer may open."""
    may_see = Q(match__public=True)
    if viewer:
        seated = Exists(Seat.objects.filter(match=OuterRef("match"), user=viewer, withheld=False))
        followed = tournaments.visible_to(viewer).filter(public=False).values("id")
        may_see |= Q(match__host=viewer) | Q(seated) | Q(match__tournament_id__in=followed)
    return Seat.objects.filter(may_see, user=user, joined=True)
