"""Staff requests on the wire."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, UnsetType

from accounts.api.shapes import Username
from console.moderation import MAX_GRANTED_DAYS
from console.orders import MAX_REASON
from console.rights import Right
from core.bodies import Input
from core.paging import PageQuery
from games.api.inputs import (
    Count,
    EventQuery,
    Id,
    Level,
    SeatNumber,
    Seconds,
    Version,
    VersionQuery,
)
from games.api.shapes import Status

Eyes = Annotated[
    SeatNumber, Meta(description="Whose view to show. It needs `see_hidden_cards`, and is logged.")
]


class StaffRequest(Input, kw_only=True):
    reason: Annotated[str, Meta(min_length=1, max_length=MAX_REASON)]


class InterventionRequest(StaffRequest, kw_only=True):
    """The players read the `reason`. With `seen_version`, a repeated request has no effect."""

    seen_version: Count | None = None


class ExtensionRequest(InterventionRequest):
    seconds: Seconds


class HandOverRequest(InterventionRequest):
    """Give a `bot` or a `username`. Under a bot, the player stays unless `may_return` is false."""

    seat: SeatNumber
    bot: Level | None = None
    username: Username | None = None
    may_return: bool = True


class ResultRequest(InterventionRequest):
    """`winners` are all the seats of one team, or none for a draw."""

    winners: Annotated[list[SeatNumber], Meta(max_length=16)]


class RollbackRequest(InterventionRequest):
    to_version: Version
    despite_export: Annotated[
        bool, Meta(description="Accept that whoever has an export knows every card to come.")
    ] = False


class BulkExtensionRequest(StaffRequest):
    """Without `match_ids`, it is for every match with a running clock."""

    seconds: Seconds
    batch: Annotated[
        str,
        Meta(min_length=1, max_length=64, description="Any new text. No match gets a batch twice."),
    ]
    game: Id | None = None
    match_ids: Annotated[list[Id], Meta(max_length=1000)] | None = None


class VacationGrantRequest(StaffRequest):
    days: Annotated[int, Meta(ge=1, le=MAX_GRANTED_DAYS)]


class RightsRequest(StaffRequest):
    rights: Annotated[list[Right], Meta(max_length=len(Right))]


class PackDraft(Input):
    """`text` is the pack's YAML."""

    game: Id
    name: Id
    text: str


class PackUpload(StaffRequest):
    """`text` is the pack's YAML."""

    game: Id
    name: Id
    text: str


class LookQuery(VersionQuery):
    seat: Eyes | UnsetType = UNSET


class StaffEventQuery(EventQuery):
    seat: Eyes | UnsetType = UNSET


class MatchSearch(PageQuery):
    player: Username | UnsetType = UNSET
    game: Id | UnsetType = UNSET
    status: list[Status] = []
    attention: Literal["overdue", "stuck", "waiting_on_bots"] | UnsetType = UNSET


class UserSearch(PageQuery):
    search: Annotated[Id, Meta(description="An id, or how a username begins.")] | UnsetType = UNSET


class AuditSearch(PageQuery):
    match_id: Id | UnsetType = UNSET
    user_id: Id | UnsetType = UNSET
    staff_id: Id | UnsetType = UNSET
    action: Id | UnsetType = UNSET


class WebhookSearch(PageQuery):
    user_id: Id | UnsetType = UNSET


class DeliverySearch(WebhookSearch):
    webhook_id: Id | UnsetType = UNSET
    status: Literal["pending", "delivered", "failed"] | UnsetType = UNSET
