"""A match's past: its events for one viewer, and its state at an earlier version."""

from collections.abc import Iterable
from typing import Any

from games import replay
from games.engines.events import name_mentions
from games.models import Move
from games.services.table import Table


def events_of(table: Table, moves: Iterable[Move], seat: int | None) -> list[dict[str, Any]]:
    """The one place where stored events are filtered for a seat, or for None, a spectator."""
    names = {each.number: each.player_name for each in table.seats}
    found = []
    for move in moves:
        for number, stored in enumerate(move.events, move.last_event - len(move.events) + 1):
            event = stored.private if stored.private and seat in stored.seats else stored.public
            text = name_mentions(event["text"], names)
            if "{actor}" in text and move.user:
                text = text.replace("{actor}", move.user.username)
            # Last, so that nothing in an admin's own words is taken for a placeholder.
            text = text.replace("{reason}", str(event.get("reason")))
            stamp = {"number": number, "version": move.version, "at": move.created_at}
            found.append(stamp | event | {"text": text})
    return found


def position_at(table: Table, version: int) -> replay.Position:
    moves = dict(table.match.moves.filter(version__lte=version).values_list("version", "steps"))
    secret = bytes.fromhex(table.match.secret)
    return replay.replay(table.game, table.engine, secret, moves, version)
