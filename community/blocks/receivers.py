"""What a block stops. The blocked user gets only answers that anybody might get."""

from typing import Any

from django.db.models import Exists, OuterRef, Q
from django.dispatch import receiver

from accounts.models import User
from accounts.signals import account_closed
from community.blocks import queries
from community.blocks.services import refuse_own_blocks
from community.models.blocks import Block
from games import signals
from games.models import Seat
from games.services import alerts, lobby
from games.services.errors import match_full
from games.services.table import Table


@receiver(signals.inviting)
def withhold_invitation(host: User, seat: Seat, **signal: Any) -> None:
    """A refusal would give the block away, so the invitation is simply never answered."""
    assert seat.user_id
    refuse_own_blocks(host, [seat.user_id])
    seat.withheld = queries.are_apart(host.id, seat.user_id)


@receiver(signals.joining)
def refuse_seat(table: Table, user: User, **signal: Any) -> None:
    present = {table.match.host_id, *(seat.user_id for seat in table.seats if seat.joined)}
    if apart := queries.kept_from(user.id).intersection(present):
        refuse_own_blocks(user, apart)
        raise match_full()


def _joinable(user: User) -> Q:
    if not (apart := queries.kept_from(user.id)):
        return Q()
    seated = Seat.objects.filter(match=OuterRef("id"), joined=True, user__in=apart)
    return ~Q(host__in=apart) & ~Q(Exists(seated))


lobby.LIST_FILTERS.append(_joinable)
alerts.BLOCKERS.append(queries.are_apart)


@receiver(account_closed)
def forget_blocks(user: User, **signal: Any) -> None:
    Block.objects.filter(Q(blocker=user) | Q(blocked=user)).delete()
