"""Mail about a match that waits: "your turn", and a reminder before the deadline."""

from collections.abc import Collection
from datetime import datetime, timedelta

from django.conf import settings
from django.core.mail import EmailMessage
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.mail import links
from accounts.mail.sending import Writers
from accounts.models import Letter, User
from core.problems import Problem
from games.models import NO_DEADLINE, Seat
from games.services.content import game_of
from notifications.mail import invitations
from notifications.models import MailCursor

LONGEST_NOTICE = timedelta(hours=24)

YOUR_TURN, REMINDER = Letter.Kind.YOUR_TURN, Letter.Kind.REMINDER


def _waiting_seats(user_id: str) -> QuerySet[Seat]:
    seats = Seat.objects.filter(user=user_id, waiting_until__isnull=False)
    return seats.select_related("match").defer("match__state")


def _occasion(seat: Seat) -> str:
    """Equal for as long as one turn lasts, through all its actions, windows and pauses."""
    if prompt := seat.match.prompt_of(seat.number):
        return f"{'response' if prompt.sealed else 'turn'} {prompt.turn}"
    return "ready" if seat.joined else invitations.OCCASION


def _schedule(seat: Seat) -> dict[str, datetime]:
    """When each kind is due, if nothing more happens. A quick clock leaves time for neither."""
    match, deadline = seat.match, seat.waiting_until or NO_DEADLINE
    quiet = match.updated_at + timedelta(seconds=settings.MAIL_QUIET_SECONDS)
    if quiet >= deadline:
        return {}
    prompt, clock = match.prompt_of(seat.number), match.settings.clock
    if prompt is None or deadline == NO_DEADLINE:
        return {YOUR_TURN: quiet}
    limit = (clock.response_seconds if prompt.sealed else clock.turn_seconds) or clock.match_seconds
    notice = min(LONGEST_NOTICE, timedelta(seconds=limit / 4)) if limit else LONGEST_NOTICE
    return {YOUR_TURN: quiet, REMINDER: max(quiet, deadline - notice)}


def cursors_of(user_ids: Collection[str]) -> list[MailCursor]:
    """One for each of these users who has an address. It is saved when it first moves."""
    readers = User.objects.filter(pk__in=user_ids, email__gt="", is_active=True)
    found = readers.values_list("id", "mail_cursor__position")
    return [MailCursor(user_id=user_id, position=position or 0) for user_id, position in found]


def catch_up(cursor: MailCursor, end: int) -> int:
    """Bring a user's queued mail up to date with the seats that wait for them."""
    user_id = cursor.user_id
    with transaction.atomic():
        # This locks the cursor, so the planner that writes last has also read last.
        MailCursor.objects.update_or_create(user_id=user_id, defaults={"position": end})
        seats = list(_waiting_seats(user_id))
        wanted = {
            (kind, seat.match_id, _occasion(seat)): due_at
            for seat in seats
            for kind, due_at in _schedule(seat).items()
        }
        # One that is in a worker's hands stays, to record that it went.
        unsent = Letter.objects.filter(
            user=user_id,
            kind__in=[YOUR_TURN, REMINDER],
            status=Letter.Status.PENDING,
            held_until__lte=timezone.now(),
        )
        past = [each.pk for each in unsent if (each.kind, each.about, each.occasion) not in wanted]
        unsent.filter(pk__in=past).delete()
        too_many = invitations.over_the_limit(user_id, [seat for seat in seats if not seat.joined])
        letters = [
            Letter(user_id=user_id, kind=kind, about=about, occasion=occasion, due_at=due_at)
            for (kind, about, occasion), due_at in wanted.items()
            if about not in too_many
        ]
        Letter.objects.bulk_create(
            letters,
            update_conflicts=True,
            unique_fields=["user", "kind", "about", "occasion"],
            update_fields=["due_at"],
        )
    return end


def _write(letter: Letter) -> EmailMessage | None:
    user, now = letter.user, timezone.now()
    seat = _waiting_seats(user.id).filter(match=letter.about).first()
    if not user.email or seat is None or _occasion(seat) != letter.occasion:
        return None
    chosen: dict[str, bool] = {YOUR_TURN: user.mail_your_turn, REMINDER: user.mail_reminders}
    due = [kind for kind, due_at in _schedule(seat).items() if due_at <= now and chosen[kind]]
    # When both are due, the reminder says it all.
    if due[-1:] != [letter.kind] or (seat.waiting_until or NO_DEADLINE) <= now:
        return None
    try:
        game = game_of(seat.match)
    except Problem:
        # The game is not installed, so its player could do nothing about the mail.
        return None
    subject, text = _wording(seat, game.name, letter.kind)
    stop = links.unsubscribe(user)
    body = (
        f"Hello {user.username},\n\n{text}\n\n{settings.PUBLIC_URL}/#/matches/{seat.match_id}\n\n"
        f"To stop mail about turns and deadlines:\n{stop}\n"
    )
    headers = {
        "List-Unsubscribe": f"<{stop}>",
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
    }
    return EmailMessage(subject, body, to=[user.email], headers=headers)


def _wording(seat: Seat, game: str, kind: str) -> tuple[str, str]:
    if not seat.joined:
        subject, host = f"You are invited to {game}", seat.match.host
        return subject, f"{host.username} invites you to {game}." if host else f"{subject}."
    others = seat.match.seats.exclude(pk=seat.pk).select_related("user")
    names = ", ".join(each.player_name for each in others if each.joined or each.bot)
    which = f"Your match of {game}" + (f" with {names}" if names else "")
    if seat.match.prompt_of(seat.number) is None:
        return f"Are you ready for {game}?", f"{which} waits for you to get ready."
    text = f"{which} waits for your move."
    if seat.waiting_until and seat.waiting_until != NO_DEADLINE:
        text += f" Your time runs out on {seat.waiting_until:%A %d %B at %H:%M} UTC."
    if kind == REMINDER:
        return f"Your time is running out in {game}", text
    return f"It is your turn in {game}", text


WRITERS: Writers = {YOUR_TURN: _write, REMINDER: _write}
