"""A match that is over, as a file."""

from accounts.models import User
from games import exports
from games.engines import rng
from games.models import Match
from games.services import content
from games.services.locking import locked


def export(match_id: str, user: User | None) -> exports.Export:
    # Under the lock, so that no rollback can revive the match once its secret is out.
    with locked(match_id) as table:
        match = table.match
        table.check_visible(user)
        advice = "An export holds the secret, so it waits for the end."
        table.require(Match.Status.FINISHED, Match.Status.CANCELLED, advice=advice)
        if not match.secret_shown:
            Match.objects.filter(pk=match.id).update(secret_shown=True)
    record = exports.Export(
        format="turnkeeper-match",
        format_version=exports.FORMAT_VERSION,
        id=match.id,
        game=match.game,
        rules_version=match.rules_version,
        sandbox=match.settings.sandbox is not None,
        seats=[
            exports.ExportedSeat(
                seat.number, seat.user.username if seat.user else None, seat.bot or None
            )
            for seat in table.seats
        ],
        secret=match.secret,
        secret_hash=rng.secret_hash(bytes.fromhex(match.secret)),
        content_hash=match.content_id,
        content=content.stored(match.game, match.content_id),
        moves=[
            exports.ExportedMove(move.version, move.by, move.seat, move.created_at, move.steps)
            for move in match.moves.defer("events").order_by("version")
        ],
        result=match.result,
        checksum="",
    )
    record.checksum = exports.checksum(record)
    return record
