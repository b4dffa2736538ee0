"""The games on offer. A new game is one package and one entry here."""

from functools import cache
from importlib import import_module

from games.engines.protocol import AnyEngine, Game

GAME_IDS = ("targi", "target_rich")


@cache
def get_game(game_id: str) -> Game:
    game: Game = import_module(f"games.engines.{game_id}.game").GAME
    return game


def all_games() -> list[Game]:
    return [get_game(game_id) for game_id in GAME_IDS]


@cache
def builtin_engine(game_id: str) -> AnyEngine:
    """A game's engine without any operator's packs."""
    game = get_game(game_id)
    return game.engine(game.content())
