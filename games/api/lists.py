"""Creating matches, and lists of them."""

from collections import defaultdict
from collections.abc import Sequence

import msgspec
from django.db.models import Exists, OuterRef
from msgspec import UNSET

from accounts.models import User, username_key
from accounts.web.endpoint import operation
from core.bodies import convert
from core.paging import page
from core.problems import INVALID_REQUEST, LIMIT_REACHED
from games.api import inputs, present, shapes
from games.api.base import MatchEndpoint
from games.engines.protocol import Clock, Game
from games.engines.registry import GAME_IDS, get_game
from games.models import Match, Seat
from games.records import Sandbox, Settings
from games.services import creation
from games.services.errors import INVALID_SETUP
from games.services.table import Table


def _summaries(matches: Sequence[Match], viewer: User | None) -> list[shapes.MatchSummary]:
    seats = defaultdict(list)
    for seat in Seat.objects.filter(match__in=matches).select_related("user"):
        seats[seat.match_id].append(seat)
    return [present.summary(Table(match, seats[match.id]), viewer) for match in matches]


def _game(game_id: str) -> Game:
    if game_id not in GAME_IDS:
        raise INVALID_REQUEST(f"`game` is one of {', '.join(GAME_IDS)}, not {game_id!r}.")
    return get_game(game_id)


class Matches(MatchEndpoint):
    @operation("list_matches", scope="read")
    def get(self, query: inputs.MatchListQuery) -> shapes.MatchPage:
        """My matches

        Newest first, invitations included. With `my_turn` it is the inbox: every match that waits
        on my move, response, acceptance or readiness.
        """
        seats = Seat.objects.filter(user=self.user)
        if query.status:
            seats = seats.filter(match__status__in=query.status)
        if query.game is not UNSET:
            seats = seats.filter(match__game=_game(query.game).id)
        if query.my_turn:
            seats = seats.filter(waiting_until__isnull=False)
        order = ("waiting_until", "id") if query.my_turn else ("-id",)
        with_matches = seats.select_related("match").defer("match__state")
        found, following = page(self.request, query, with_matches, *order)
        matches = [seat.match for seat in found]
        return shapes.MatchPage(_summaries(matches, self.user), following, seats.count())

    @operation(
        "create_match",
        scope="play",
        status=201,
        idempotent=True,
        errors=[INVALID_SETUP, LIMIT_REACHED],
    )
    def post(self, body: inputs.MatchRequest) -> shapes.Match:
        """Create a match

        It starts at once if nobody has to join or get ready.
        """
        game = _game(body.game)
        options: msgspec.Struct = convert(
            {} if body.options in (UNSET, None) else body.options, game.wire.options, "$.options"
        )
        sandbox = Sandbox(**msgspec.structs.asdict(body.sandbox)) if body.sandbox else None
        settings = Settings(_clock(game, body), msgspec.to_builtins(options), sandbox)
        if body.seats is UNSET:
            others = sum(map(len, game.teams)) - 1
            seats = [Seat(user=self.user, joined=True), *(Seat() for _ in range(others))]
        else:
            seats = [self._seat(seat, index) for index, seat in enumerate(body.seats)]
        public = body.visibility == "public"
        return self.show(creation.create(self.user, game, seats, settings, public))

    def _seat(self, asked: inputs.SeatRequest, index: int) -> Seat:
        if (asked.kind == "invite") != (asked.username is not None):
            raise INVALID_REQUEST(
                f"Only an `invite` has a `username`, and must: `$.seats[{index}]`."
            )
        if asked.level and asked.kind != "bot":
            raise INVALID_REQUEST(f"Only a `bot` has a `level`: `$.seats[{index}]`.")
        seat = Seat(hunter=asked.hunter or "")
        if asked.kind == "me":
            seat.user, seat.joined = self.user, True
        elif asked.kind == "bot":
            seat.bot = asked.level or "medium"
        elif asked.username:
            users = User.objects.filter(username_key=username_key(asked.username), is_active=True)
            seat.user = users.first()
            if seat.user is None:
                raise INVALID_SETUP(f"There is no user {asked.username.strip()!r} to invite.")
        return seat


def _clock(game: Game, body: inputs.MatchRequest) -> Clock:
    chosen = {} if body.clock is UNSET else msgspec.to_builtins(body.clock)
    preset = chosen.pop("preset", next(iter(game.clocks)))
    if preset not in game.clocks:
        raise INVALID_SETUP(f"{game.name} has these clock presets: {', '.join(game.clocks)}.")
    return msgspec.structs.replace(game.clocks[preset], **chosen)


class Lobby(MatchEndpoint):
    @operation("list_lobby", scope="read", anonymous=True)
    def get(self, query: inputs.LobbyQuery) -> shapes.MatchPage:
        """Public matches with an open seat"""
        open_seats = Seat.objects.filter(match=OuterRef("id"), user=None, bot="")
        matches = Match.objects.filter(Exists(open_seats), status=Match.Status.LOBBY, public=True)
        if query.game is not UNSET:
            matches = matches.filter(game=_game(query.game).id)
        found, following = page(self.request, query, matches, "-created_at", "id")
        return shapes.MatchPage(_summaries(found, self.viewer), following, matches.count())
