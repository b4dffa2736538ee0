"""The installed games, found through the entry point `turnkeeper.games`."""

import logging
import tomllib
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from importlib.metadata import entry_points
from pathlib import Path
from pkgutil import resolve_name
from typing import NamedTuple

from games.engines.plugin import Plugin, UnfitPlugin, check
from games.engines.protocol import AnyEngine, Game

logger = logging.getLogger(__name__)

GROUP = "turnkeeper.games"
OWN_PACKAGE = "turnkeeper"


class GameUnavailable(LookupError):
    """The game, or that version of its rules, is not installed."""


class Entry(NamedTuple):
    name: str
    target: str
    package: str

    def left_out(self, reason: str) -> str:
        return f"The game {self.name} of {self.package} is left out: {reason}"


class Registry(NamedTuple):
    plugins: dict[str, Plugin]
    """By id, in the order in which games are listed."""
    refused: dict[Entry, str]
    """The entries that are left out, each with the reason."""


def _entries() -> set[Entry]:
    found = {
        Entry(entry.name, entry.value, entry.dist.name if entry.dist else "")
        for entry in entry_points(group=GROUP)
    }
    # A clone can run without being installed, and then only its project file has its entries.
    project_file = Path(__file__).parents[2] / "pyproject.toml"
    if project_file.is_file():
        project = tomllib.loads(project_file.read_text("utf-8")).get("project", {})
        declared = project.get("entry-points", {}).get(GROUP, {})
        found |= {Entry(name, target, project["name"]) for name, target in declared.items()}
    return found


def load(entries: Iterable[Entry]) -> Registry:
    """Whatever is wrong with one entry, the others are loaded."""
    sound: dict[str, dict[Entry, Plugin]] = defaultdict(dict)
    plugins, refused = {}, {}
    for entry in sorted(entries):
        try:
            plugin = resolve_name(entry.target)
            check(entry.name, plugin)
        except UnfitPlugin as error:
            refused[entry] = str(error)
        except (Exception, SystemExit) as error:
            refused[entry] = f"loading it raised {type(error).__name__}: {error}"
        else:
            sound[entry.name][entry] = plugin
    for name, rivals in sound.items():
        # Stored matches must not pass to a stranger's rules, so no rival wins by chance.
        kept = [entry for entry in rivals if entry.package == OWN_PACKAGE] or list(rivals)
        for entry, plugin in rivals.items():
            if kept == [entry]:
                plugins[name] = plugin
            else:
                others = " and ".join(other.package for other in rivals if other != entry)
                refused[entry] = f"its id is also registered by {others}"
    for entry, reason in refused.items():
        logger.error(entry.left_out(reason))
    return Registry(dict(sorted(plugins.items(), key=lambda item: item[1].rank)), refused)


@cache
def installed() -> Registry:
    """Read once in each process, so installing or removing a game takes a restart."""
    return load(_entries())


def game_ids() -> tuple[str, ...]:
    return tuple(installed().plugins)


def get_plugin(game_id: str) -> Plugin:
    try:
        return installed().plugins[game_id]
    except KeyError:
        raise GameUnavailable(f"The game {game_id!r} is not installed.") from None


def get_game(game_id: str, rules_version: int | None = None) -> Game:
    """A game under one version of its rules, by default the newest."""
    versions = get_plugin(game_id).versions
    if rules_version is None:
        return versions[max(versions)]
    if rules_version not in versions:
        raise GameUnavailable(
            f"Version {rules_version} of the rules of {game_id!r} is not installed."
        )
    return versions[rules_version]


def all_games() -> list[Game]:
    return [get_game(game_id) for game_id in game_ids()]


def builtin_engine(game_id: str, rules_version: int | None = None) -> AnyEngine:
    """A game's engine without any operator's packs."""
    return _builtin_engine(get_game(game_id, rules_version))


@cache
def _builtin_engine(game: Game) -> AnyEngine:
    return game.engine(game.content())


def __getattr__(name: str) -> tuple[str, ...]:
    # The released constant. Plug-ins import this package, so they cannot be loaded as it is.
    if name == "GAME_IDS":
        return game_ids()
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
