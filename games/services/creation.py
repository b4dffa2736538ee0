"""New matches."""

import secrets
from collections.abc import Sequence

from django.conf import settings as django_settings
from django.db import transaction
from django.db.models import Exists, OuterRef

from accounts.models import User
from core.problems import LIMIT_REACHED
from games import events
from games.engines import rng
from games.engines.protocol import Game
from games.models import Match, Move, Seat
from games.records import Settings
from games.services import content, starting
from games.services.errors import INVALID_SETUP
from games.services.saving import Snapshot, save
from games.services.table import Table

# No 0, O, 1, I or L, since people read codes aloud.
_CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"


def create(
    host: User, game: Game, seats: Sequence[Seat], settings: Settings, public: bool
) -> Table:
    _check(game, seats, settings)
    check_caps(host, with_bots=any(seat.bot for seat in seats))
    seed = settings.sandbox.seed if settings.sandbox else None
    secret = secrets.token_bytes(rng.SECRET_BYTES) if seed is None else rng.secret_from_seed(seed)
    match = Match(
        game=game.id,
        public=public,
        join_code=_unused_code(),
        host=host,
        settings=settings,
        content_id=content.current(game),
        rules_version=game.rules_version,
        state_format=game.state_format,
        secret=secret.hex(),
    )
    for number, seat in enumerate(seats, 1):
        seat.match, seat.number = match, number
        seat.ready = bool(seat.bot) or (seat.joined and not game.needs_ready)
    table = Table(match, list(seats))
    starting.check(table)
    with transaction.atomic():
        match.save(force_insert=True)
        Seat.objects.bulk_create(seats)
        before = Snapshot(table)
        with table.move(Move.By.PLAYER, user=host):
            table.tell(events.MatchCreated(f"{{actor}} created a match of {game.name}."))
            starting.start_if_ready(table)
        save(table, before)
    return table


def _check(game: Game, seats: Sequence[Seat], settings: Settings) -> None:
    count = sum(map(len, game.teams))
    if len(seats) != count:
        raise INVALID_SETUP(f"{game.name} has {count} seats, not {len(seats)}.")
    users = [seat.user_id for seat in seats if seat.user_id]
    if len(set(users)) < len(users):
        raise INVALID_SETUP("Nobody may have two seats in one match.")
    limited = settings.clock.match_seconds or settings.clock.round_limit
    if game.needs_time_limit and not limited:
        raise INVALID_SETUP(f"{game.name} needs `match_seconds` or a `round_limit`.")
    if limited and not game.needs_time_limit:
        raise INVALID_SETUP(f"{game.name} ends by itself: no `match_seconds` or `round_limit`.")
    first_seat = settings.sandbox.first_seat if settings.sandbox else None
    if first_seat is not None and not 1 <= first_seat <= count:
        raise INVALID_SETUP(f"{game.name} has no seat {first_seat} to go first.")


def check_caps(user: User, with_bots: bool = False) -> None:
    if not django_settings.RATE_LIMITS:
        return
    # Invitations do not count, or others could use up a player's allowance.
    seated = Seat.objects.filter(user=user, joined=True, resigned=False)
    unfinished = Match.objects.filter(status__in=Match.UNFINISHED).values("id")
    hosted, joined = unfinished.filter(host=user), unfinished.filter(id__in=seated.values("match"))
    if (
        hosted.filter(status=Match.Status.LOBBY).union(joined).count()
        >= django_settings.MAX_OPEN_MATCHES
    ):
        raise LIMIT_REACHED(
            f"You are at the limit of open matches, {django_settings.MAX_OPEN_MATCHES}. "
            "Finish or leave one first."
        )
    bots = Exists(Seat.objects.filter(match=OuterRef("id"), user=None).exclude(bot=""))
    if with_bots and hosted.filter(bots).count() >= django_settings.MAX_BOT_MATCHES:
        raise LIMIT_REACHED(
            f"You are at the limit of open matches with bots, {django_settings.MAX_BOT_MATCHES}. "
            "Finish one first."
        )


def _unused_code() -> str:
    while True:
        code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(8))
        if not Match.objects.filter(join_code=code).exists():
            return code
