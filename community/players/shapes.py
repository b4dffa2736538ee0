"""Players on the wire."""

from datetime import datetime
from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from accounts.api.shapes import User
from community.ratings.shapes import Rating
from core.bodies import Input
from core.paging import PageQuery
from games.api.inputs import LobbyQuery
from games.api.shapes import Status

Listed = Annotated[bool, Meta(description="Whether I appear in search and on leaderboards.")]


class PlayerSearch(PageQuery):
    search: Annotated[
        str, Meta(max_length=100, description="Part of a name. Case and accents do not matter.")
    ] = ""
    bots: Annotated[bool, Meta(description="Only bot accounts, or only people.")] | UnsetType = (
        UNSET
    )


class PlayerMatchesQuery(LobbyQuery):
    status: list[Status] = []


class ListingRequest(Input):
    listed: Listed


class Listing(Struct):
    listed: Listed


class PlayerSummary(User):
    ratings: Annotated[list[Rating], Meta(description="For the games with a rated result.")]


class PlayerPage(Struct):
    results: list[PlayerSummary]
    next: str | None


class GameRecord(Struct):
    """Finished matches, rated or not. One that the player left is a loss."""

    game: str
    wins: int
    draws: int
    losses: int


class HeadToHead(Struct):
    """This player's results against the viewer."""

    wins: int
    draws: int
    losses: int


class Timeouts(Struct):
    matches: Annotated[int, Meta(description="All that the player finished.")]
    timed_out: Annotated[int, Meta(description="Those forfeited on time, or left to a stand-in.")]


class PlayerProfile(PlayerSummary):
    guest: bool
    created_at: datetime
    records: list[GameRecord]
    timeouts: Timeouts
    head_to_head: Annotated[HeadToHead | None, Meta(description="Null if I am this player.")]
