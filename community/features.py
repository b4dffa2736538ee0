"""Each feature is a subpackage, with its own routes, jobs and signal receivers."""

import pkgutil
from importlib import import_module
from importlib.util import find_spec

import community


def import_from_each(module: str) -> None:
    """Import the module of this name from each feature that has one, as Django does for apps."""
    for feature in pkgutil.iter_modules(community.__path__, "community."):
        if feature.ispkg and find_spec(f"{feature.name}.{module}"):
            import_module(f"{feature.name}.{module}")
