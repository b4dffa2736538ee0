"""The games and their cards."""

import hashlib
from functools import lru_cache

import msgspec
from django.http import HttpResponse
from msgspec import UNSET

from accounts.web.endpoint import Endpoint, operation
from core.bodies import not_modified
from core.problems import NOT_FOUND
from games.api import inputs, shapes
from games.engines.protocol import Game
from games.engines.registry import GAME_IDS, all_games, get_game
from games.models import BOT_LEVELS, Content
from games.services import content

_UNCHANGED = {304: "It is as the ETag in `If-None-Match` had it."}


def _summary(game: Game, content_hash: str) -> shapes.GameSummary:
    return shapes.GameSummary(
        id=game.id,
        name=game.name,
        designer=game.designer,
        teams=[list(team) for team in game.teams],
        needs_ready=game.needs_ready,
        bot_levels=list(BOT_LEVELS),
        options=game.wire.options(),
        clocks=[shapes.ClockPreset(name, clock) for name, clock in game.clocks.items()],
        content_hash=content_hash,
    )


@lru_cache(maxsize=16)
def _detail(game: Game, content_hash: str) -> bytes:
    summary = msgspec.structs.asdict(_summary(game, content_hash))
    catalogue = game.catalogue(content.stored(game.id, content_hash))
    return msgspec.json.encode(shapes.GameDetail(**summary, content=catalogue))


class _Cacheable(Endpoint):
    tag = "games"

    def cached(self, body: bytes, seconds: int) -> HttpResponse:
        headers = {
            "ETag": f'W/"{hashlib.blake2s(body, digest_size=12).hexdigest()}"',
            "Cache-Control": f"public, max-age={seconds}",
        }
        unchanged = not_modified(self.request._request, headers)
        return unchanged or HttpResponse(body, "application/json", headers=headers)


class Games(_Cacheable):
    @operation("list_games", scope=None, anonymous=True, other_statuses=_UNCHANGED)
    def get(self) -> shapes.GamePage | HttpResponse:
        """The games on offer"""
        listed = [_summary(game, content.current(game)) for game in all_games()]
        return self.cached(msgspec.json.encode(shapes.GamePage(listed, None)), 60)


class OneGame(_Cacheable):
    @operation("get_game", scope=None, anonymous=True, other_statuses=_UNCHANGED)
    def get(self, game: str, query: inputs.GameQuery) -> shapes.GameDetail | HttpResponse:
        """A game with all its cards

        States name cards by id. This has the rest, so fetch it once for each `content_hash`.
        """
        if game not in GAME_IDS:
            raise NOT_FOUND(f"The games are {', '.join(GAME_IDS)}.")
        rules = get_game(game)
        if query.content is UNSET:
            return self.cached(_detail(rules, content.current(rules)), 60)
        try:
            return self.cached(_detail(rules, query.content), 24 * 3600)
        except Content.DoesNotExist:
            raise NOT_FOUND(f"{rules.name} has no content with this hash.") from None
