"""A match goes on under the rules that it began with, after newer ones are installed."""

from dataclasses import replace
from random import Random

import msgspec
import pytest

from bots import turns
from games import exports
from games.engines.registry import get_game, get_plugin
from tests.console.staff import Staff, verified
from tests.support import sparring
from tests.support.middleman import plugin, registered
from tests.support.players import ME, bot, options, play, problem

BOMB = """
  - name: Bomber
    strike: 1
    range: 1
    movement: 1
    talent: *idle
    cards:
      - name: Bomb
        type: alpha
        cost: 0
        copies: 15
        effects: [{do: damage, amount: 10, to: any}]
"""


@pytest.mark.parametrize(("version", "reason"), [(1, "time_limit"), (2, "double_knockout")])
def test_a_double_knockout_has_the_reason_of_its_own_rules(ada, sparring_pack, version, reason):
    sparring_pack.write_text(sparring.PACK + BOMB)
    hunters = ("left", "right", "right")
    seats = [ME | {"hunter": "bomber"}, *(bot("easy", hunter=each) for each in hunters)]
    body = sparring.settings() | {"options": {"stage": "mat", "starting_hand": 1}}
    with registered(replace(get_plugin("target_rich"), rules=[get_game("target_rich", version)])):
        match_id = ada.create("target_rich", seats=seats, **body)["id"]
    root, before = Staff.appoint(ada.http, "root", superuser=True), None
    ada.post(f"/matches/{match_id}/ready")

    for attempt in ("first", "after a rollback"):
        if before:
            root.do(match_id, "roll-back", to_version=before["version"], despite_export=True)
        before = ada.view(match_id)
        ada.move(before, options(before, type="play")[0])
        match = play([ada], match_id, Random(1), idle=lambda match: turns.play(match_id))
        export = verified(ada, match_id)
        assert (match["result"]["reason"], export.rules_version) == (reason, version), attempt

    export.rules_version = 3 - version
    with pytest.raises(exports.BadExport, match="lead to the result"):
        exports.verify(msgspec.json.encode(export))


First = type(plugin().rules[0])


class Second(First):
    """It deals otherwise, and cannot read the first version's content."""

    rules_version = 2

    def content(self, packs=()):
        return {"salt": "pinch"}

    def catalogue(self, content):
        assert content["salt"]
        return super().catalogue(content)

    def deal(self, setup, log):
        return super().deal(replace(setup, secret=setup.secret[::-1]), log)


def test_history_pictures_and_catalogue_are_those_of_the_older_rules(ada):
    def read():
        routes = [
            f"/matches/{match['id']}/{each}" for each in ("versions/1", "board.svg?version=1")
        ]
        routes.append(f"/games/middleman?content={match['content_hash']}")
        return [(reply.status_code, reply.text) for reply in (ada.call("GET", r) for r in routes)]

    body = {"seats": [ME, bot("easy"), bot("easy")], "sandbox": {"first_seat": 1, "seed": "same"}}
    with registered():
        match = ada.create("middleman", **body)
        ada.move(match)
        before = read()
    with registered(replace(plugin(), rules=[First(), Second()])):
        assert read() == before
        assert {status for status, _ in before} == {200}
        assert ada.create("middleman", **body)["state"] != match["state"]
        play([ada], match["id"], Random(1), idle=lambda match: turns.play(match["id"]))
        assert verified(ada, match["id"]).rules_version == 1
    with registered(replace(plugin(), rules=[Second()])):
        problem(ada.call("GET", f"/matches/{match['id']}"), 409, "game_unavailable")
