import importlib
import pkgutil

from games.engines.target_rich import grid
from games.engines.target_rich.packs import loading


def test_every_cache_has_a_bound():
    """A bot's process plays for weeks."""
    caches = [
        found
        for package in map(
            importlib.import_module, ("bots.players.target_rich", "games.engines.target_rich")
        )
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
        for found in vars(importlib.import_module(module.name)).values()
        if hasattr(type(found), "cache_info") and found.__module__ == module.name
    ]
    assert {grid.around, loading.built_in} < set(caches)
    assert [each for each in caches if each.cache_info().maxsize is None] == []
