"""Target Rich as the registry knows it."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from games.engines.protocol import AnyEngine, Clock, Game, Pack, Wire
from games.engines.target_rich.actions import ACTIONS, Options
from games.engines.target_rich.catalogue import Catalogue
from games.engines.target_rich.engine import RULES_VERSION, TargetRichEngine
from games.engines.target_rich.events import EVENTS
from games.engines.target_rich.guide import build_catalogue
from games.engines.target_rich.library import Library
from games.engines.target_rich.packs.document import MOST_BYTES
from games.engines.target_rich.packs.loading import load_packs
from games.engines.target_rich.view import View
from games.engines.target_rich.vocabulary import Collection

HOUR = 3600


class TargetRich:
    id = "target_rich"
    name = "Target Rich"
    designer = "RD Ash"
    state_format = 1
    teams: tuple[tuple[int, ...], ...] = ((1, 3), (2, 4))
    needs_ready = True
    needs_time_limit = True
    takes_packs = True
    max_pack_bytes = MOST_BYTES
    clocks: Mapping[str, Clock] = {
        "live": Clock(
            match_seconds=HOUR,
            round_limit=None,
            turn_seconds=120,
            response_seconds=20,
            on_timeout="pass",
        ),
        "correspondence": Clock(
            match_seconds=None,
            round_limit=20,
            turn_seconds=72 * HOUR,
            response_seconds=12 * HOUR,
            on_timeout="pass",
        ),
    }
    wire = Wire(actions=ACTIONS, events=EVENTS, view=View, options=Options, catalogue=Catalogue)

    def __init__(self, rules_version: int = RULES_VERSION) -> None:
        self.rules_version = rules_version

    def content(self, packs: Sequence[Pack] = ()) -> Any:
        return msgspec.json.decode(msgspec.json.encode(load_packs(packs)))

    def catalogue(self, content: Any) -> Catalogue:
        return build_catalogue(Library(msgspec.convert(content, Collection)))

    def engine(self, content: Any) -> AnyEngine:
        return TargetRichEngine(Library(msgspec.convert(content, Collection)), self.rules_version)


GAME: Game = TargetRich()
VERSIONS: tuple[Game, ...] = (TargetRich(rules_version=1), GAME)
