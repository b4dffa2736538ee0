"""The example game, as a third game in this process. It has three seats and takes 18 moves."""

import sys
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path

import pytest

from games.engines.registry import installed

EXAMPLE = Path(__file__).resolve().parents[2] / "docs" / "examples" / "game"


def plugin():
    if str(EXAMPLE) not in sys.path:
        sys.path.append(str(EXAMPLE))
    return import_module("middleman").PLUGIN


@contextmanager
def registered(game=None):
    """The game, by default Middleman, is installed inside the block, and uninstalled after it."""
    game = game or plugin()
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(installed().plugins, game.rules[0].id, game)
        yield game


def uninstall(game_id="middleman"):
    """Inside `registered`, or a test that has the fixture."""
    del installed().plugins[game_id]


@pytest.fixture
def middleman():
    """Gives the game's id."""
    with registered():
        yield "middleman"


def environment(folder):
    """Variables under which a new process finds the game by its entry point, with no pip."""
    metadata = Path(folder, "turnkeeper_middleman-1.0.0.dist-info")
    metadata.mkdir(parents=True)
    (metadata / "METADATA").write_text("Name: turnkeeper-middleman\nVersion: 1.0.0\n")
    (metadata / "entry_points.txt").write_text("[turnkeeper.games]\nmiddleman = middleman:PLUGIN\n")
    return {"PYTHONPATH": f"{folder}:{EXAMPLE}"}
