"""Targi as the registry knows it."""

import json
from collections.abc import Mapping, Sequence
from importlib.resources import files
from typing import Any

import msgspec

from games.engines.protocol import Clock, Game, Pack, Wire
from games.engines.targi.actions import ACTIONS
from games.engines.targi.cards import Cards
from games.engines.targi.catalogue import Catalogue, catalogue
from games.engines.targi.engine import TargiEngine
from games.engines.targi.events import EVENTS
from games.engines.targi.view import View

_THREE_DAYS = 3 * 24 * 60 * 60


class Options(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Targi has no options."""


class Targi:
    id = "targi"
    name = "Targi"
    designer = "Andreas Steiger"
    rules_version = 1
    state_format = 1
    teams: tuple[tuple[int, ...], ...] = ((1,), (2,))
    needs_ready = False
    needs_time_limit = False
    takes_packs = False
    max_pack_bytes = 0
    clocks: Mapping[str, Clock] = {
        "correspondence": Clock(
            match_seconds=None,
            round_limit=None,
            turn_seconds=_THREE_DAYS,
            response_seconds=None,
            on_timeout="forfeit",
        )
    }
    wire = Wire(actions=ACTIONS, events=EVENTS, view=View, options=Options, catalogue=Catalogue)

    def content(self, packs: Sequence[Pack] = ()) -> Any:
        return json.loads((files("games.engines.targi") / "data" / "cards.json").read_bytes())

    def catalogue(self, content: Any) -> Catalogue:
        return catalogue(Cards(content))

    def engine(self, content: Any) -> TargiEngine:
        return TargiEngine(Cards(content))


GAME: Game = Targi()
