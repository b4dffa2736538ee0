import gzip
import statistics
from random import Random

import pytest

from games.engines.registry import GAME_IDS, get_game
from tests.support.players import play, problem, start
from tests.support.positions import place, targi_opening


def conditional(player, path, etag):
    return player.call("GET", path, headers={"If-None-Match": etag})


def test_an_unchanged_match_is_a_304_through_gzip_and_over_time(clock, ada, bob):
    match = targi_opening(ada, bob)
    path = f"/matches/{match['id']}"
    first = ada.call("GET", path)
    clock.shift(60)

    again = conditional(ada, path, first.headers["etag"])

    assert first.headers["content-encoding"] == "gzip"
    assert (again.status_code, again.headers["etag"]) == (304, first.headers["etag"])
    assert conditional(ada, path, first.headers["etag"].removeprefix("W/")).status_code == 304


def test_an_etag_is_for_one_viewer_and_one_body(ada, bob, cy):
    match = targi_opening(ada, bob)
    path = f"/matches/{match['id']}"
    etag = ada.call("GET", path).headers["etag"]

    assert conditional(bob, path, etag).status_code == 200
    problem(conditional(cy, path, "*"), 404, "not_found")
    for change in (
        lambda: ada.move(match, place(2)),
        lambda: bob.ok("PATCH", "/me", {"username": "robert"}),
        lambda: ada.ok("PUT", f"{path}/standing-order", {"order": "always_pass"}),
    ):
        change()
        reply = conditional(ada, path, etag)
        assert reply.status_code == 200
        etag = reply.headers["etag"]


@pytest.mark.parametrize("path", ["/games", *(f"/games/{game}" for game in GAME_IDS)])
def test_content_is_public_and_cacheable(nobody, path):
    reply = nobody.call("GET", path)

    assert reply.headers["cache-control"].startswith("public, max-age=")
    assert conditional(nobody, path, reply.headers["etag"]).status_code == 304


@pytest.mark.parametrize("game", GAME_IDS)
def test_the_median_match_is_under_4_kb_gzipped(four, game):
    players, sizes = four[: sum(map(len, get_game(game).teams))], []

    def measure(match):
        if match["version"] > 60:
            mover = players[match["my_seat"] - 1]
            sizes.append(
                len(gzip.compress(mover.call("GET", f"/matches/{match['id']}").content, 6))
            )
        return match["version"] > 120

    play(players, start(players, game, sandbox={"seed": "size"}), Random(1), until=measure)

    assert statistics.median(sizes) < 4000


def test_cors_is_off_until_an_origin_is_set(settings, nobody):
    headers = {"Origin": "https://app.example", "Access-Control-Request-Method": "POST"}
    assert (
        "access-control-allow-origin"
        not in nobody.call("OPTIONS", "/matches", None, headers).headers
    )

    settings.CORS_ALLOWED_ORIGINS = ["https://app.example"]

    allowed = nobody.call("OPTIONS", "/matches", None, headers).headers
    assert allowed["access-control-allow-origin"] == "https://app.example"
    assert "idempotency-key" in allowed["access-control-allow-headers"]
    assert (
        "etag"
        in nobody.call("GET", "/games", None, headers).headers["access-control-expose-headers"]
    )
