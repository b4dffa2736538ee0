"""Taking a seat, getting ready, and playing again."""

from typing import Any

import msgspec

from accounts.models import User
from core.problems import NOT_FOUND
from games import events
from games.engines.protocol import Setup, SetupError
from games.models import Match, Move, Seat
from games.services import content, creation, feed, starting
from games.services.errors import INVALID_SETUP, MATCH_FULL, SEAT_TAKEN
from games.services.locking import locked
from games.services.table import Table, read_table


def _plain(code: str) -> str:
    return code.strip().upper()


def join_by_code(user: User, code: str, number: int | None, hunter: str | None) -> Table:
    match_id = Match.objects.filter(join_code=_plain(code)).values_list("id", flat=True).first()
    if match_id is None:
        raise NOT_FOUND("No match has this join code.")
    return join(match_id, user, code, number, hunter)


def join(
    match_id: str,
    user: User,
    code: str | None = None,
    number: int | None = None,
    hunter: str | None = None,
) -> Table:
    with locked(match_id) as table:
        if _plain(code or "") != table.match.join_code:
            table.check_visible(user)
        invitation = table.seat_of(user)
        if invitation and invitation.joined:
            _check_repeat(invitation, number, hunter)
            return table
        seat = _free_seat(table, invitation, number)
        creation.check_caps(user)
        with table.move(Move.By.PLAYER, seat.number, user):
            if invitation:
                invitation.user = None
            seat.user, seat.joined, seat.ready = user, True, not table.game.needs_ready
            seat.hunter = hunter or seat.hunter
            starting.check(table)
            table.tell(events.SeatTaken(f"{{actor}} took seat {seat.number}.", seat.number))
            starting.start_if_ready(table)
    return table


def _check_repeat(seat: Seat, number: int | None, hunter: str | None) -> None:
    if number not in (None, seat.number):
        raise SEAT_TAKEN(f"You have seat {seat.number}. Leave it before you take another.")
    if hunter and hunter != seat.hunter:
        raise INVALID_SETUP("You have joined already. Change your Hunter with /ready.")


def _free_seat(table: Table, invitation: Seat | None, number: int | None) -> Seat:
    free = [invitation] if invitation else []
    free += [seat for seat in table.seats if seat.is_open]
    if not free:
        raise MATCH_FULL("Every seat of this match is taken, or held for somebody else.")
    table.require(Match.Status.LOBBY)
    for seat in free:
        if number in (None, seat.number):
            return seat
    raise SEAT_TAKEN(f"Seat {number} is not open. Seat {free[0].number} is.")


def get_ready(match_id: str, user: User, hunter: str | None) -> Table:
    with locked(match_id) as table:
        seat = table.own_seat(user)
        if seat.ready and hunter in (None, seat.hunter):
            return table
        table.require(Match.Status.LOBBY)
        with table.move(Move.By.PLAYER, seat.number, user):
            seat.ready, seat.hunter = True, hunter or seat.hunter
            starting.check(table)
            table.tell(events.SeatReady("{actor} is ready.", seat.number))
            starting.start_if_ready(table)
    return table


def rematch(match_id: str, user: User) -> Table:
    """The first to ask creates it, under the old match's lock. Later ones take their seats."""
    with locked(match_id) as old:
        seat = old.own_seat(user)
        old.require(Match.Status.FINISHED, advice="A rematch follows a finished match.")
        new = read_table(old.match.rematch_id) if old.match.rematch_id else None
        if new is None or new.match.status == Match.Status.CANCELLED:
            feed.reserve(old)
            new = _create_rematch(old, user)
            with old.move(Move.By.PLAYER, seat.number, user):
                old.match.rematch = new.match
                old.tell(events.RematchOffered("{actor} offers a rematch.", new.match.id))
            return new
    return join(new.match.id, user, new.match.join_code)


def _create_rematch(old: Table, user: User) -> Table:
    game = old.game
    engine = content.pinned_engine(game.id, content.current(game))

    def is_still_offered(options: dict[str, Any], hunters: dict[int, str]) -> bool:
        """A Hunter or a stage may have come from a pack that is gone."""
        try:
            engine.check(Setup(b"", msgspec.convert(options, game.wire.options), hunters))
        except SetupError:
            return False
        return True

    seats = [
        Seat(
            user=seat.user if seat.user and seat.user.is_active else None,
            joined=seat.user_id == user.id,
            bot="" if seat.user_id else seat.bot,
            hunter=seat.hunter if is_still_offered({}, {seat.number: seat.hunter}) else "",
        )
        for seat in old.seats
    ]
    options = msgspec.to_builtins(game.wire.options())
    for name, value in old.match.settings.options.items():
        if is_still_offered({name: value}, {}):
            options[name] = value
    settings = msgspec.structs.replace(old.match.settings, options=options, sandbox=None)
    return creation.create(user, game, seats, settings, old.match.public)
