"""Leaving a lobby, resigning, and coming back from a bot."""

from typing import Any

from accounts.models import User
from games import events
from games.engines.events import mention
from games.models import FeedItem, Match, Move, Seat
from games.services import prompts, seating
from games.services.errors import NOT_SEATED
from games.services.locking import locked
from games.services.table import Table


def leave(match_id: str, user: User) -> Table:
    """Give up a seat in a lobby, or decline an invitation."""
    with locked(match_id) as table:
        table.check_visible(user)
        if table.match.status != Match.Status.CANCELLED:
            table.require(Match.Status.LOBBY, advice="Only a lobby can be left.")
            _leave(table, user)
    return table


def _leave(table: Table, user: User) -> None:
    match, seat = table.match, table.seat_of(user)
    if seat is None and match.host_id != user.id:
        return
    others = [each.user for each in table.seats if each.joined and each is not seat]
    with table.move(Move.By.PLAYER, seat.number if seat else None, user):
        if match.host_id == user.id:
            if not others or others[0] is None:
                table.cancel()
                return
            match.host = others[0]
        if seat:
            text = "{actor} left." if seat.joined else "{actor} declined the invitation."
            table.tell(events.SeatLeft(text, seat.number))
            seat.user, seat.joined, seat.ready = None, False, False
            seat.hunter = seat.standing_order = ""


def resign(match_id: str, user: User) -> Table:
    with locked(match_id) as table:
        seat = table.own_seat(user)
        if not seat.resigned:
            table.require(*Match.RUNNING, advice="Only a running match can be resigned.")
            _resign(table, seat)
    return table


def _resign(table: Table, seat: Seat) -> None:
    with table.move(Move.By.PLAYER, seat.number, seat.user):
        table.tell(events.SeatResigned(f"{mention(seat.number)} resigned.", seat.number))
        seating.concede(table, seat, "resignation")


def reclaim(match_id: str, user: User) -> Table:
    """Take a seat back from the bot that stood in."""
    with locked(match_id) as table:
        seat = table.own_seat(user)
        table.require(*Match.RUNNING)
        if seat.resigned:
            raise NOT_SEATED("You resigned this seat.")
        if seat.bot:
            with table.move(Move.By.PLAYER, seat.number, user):
                seat.bot = ""
                prompts.withdraw(table, seat.number)
                table.tell(events.SeatReclaimed(f"{mention(seat.number)} is back.", seat.number))
    return table


def give_up_matches(user: User, **signal: Any) -> None:
    """Leave or resign everything, for an account that closes."""
    seated = Match.objects.filter(seats__user=user, status__in=Match.UNFINISHED)
    hosted = Match.objects.filter(host=user, status=Match.Status.LOBBY)
    for match_id in seated.values_list("id", flat=True).union(hosted.values_list("id")):
        with locked(match_id) as table:
            seat = table.seat_of(user)
            if table.match.status == Match.Status.LOBBY:
                _leave(table, user)
            elif table.match.status in Match.RUNNING and seat and not seat.resigned:
                _resign(table, seat)
    FeedItem.objects.filter(user=user).delete()
