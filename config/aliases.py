"""Keeps the released names of modules that have moved, for imports and for loggers."""

import logging
import sys
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from importlib.util import find_spec
from types import ModuleType
from typing import Any

# The released name, and the present one. A package's entry covers all that is inside it.
MOVED = {
    "accounts.sql": "core.sql",
    "accounts.web.bodies": "core.bodies",
    "accounts.web.counters": "core.counters",
    "accounts.web.paging": "core.paging",
    "accounts.web.problems": "core.problems",
    "config.backups": "config.runtime.backups",
    "config.beat": "config.runtime.beat",
    "config.health": "config.runtime.health",
    "config.logs": "config.runtime.logs",
    "config.metrics": "config.runtime.metrics",
    "config.monitoring": "config.runtime.monitoring",
    "config.postgresql": "config.runtime.postgresql",
    "config.processes": "config.runtime.processes",
    "config.server": "config.runtime.server",
    "config.transport": "config.runtime.transport",
    "config.worker": "config.runtime.worker",
    "games.admin": "console",
    "games.admin.api.board": "games.api.board",
    "games.client": "client",
    "games.fields": "core.fields",
    "games.live.hub": "core.hub",
    "games.notifications": "notifications",
    "games.notifications.api": "notifications.webhooks.api",
    "games.notifications.backlog": "notifications.webhooks.backlog",
    "games.notifications.delivering": "notifications.webhooks.delivering",
    "games.notifications.outbox": "notifications.webhooks.outbox",
    "games.notifications.shapes": "notifications.webhooks.shapes",
    "games.notifications.turn_mail": "notifications.mail.turn_mail",
    "games.notifications.webhooks": "notifications.webhooks.services",
    "games.services.interventions": "console.interventions",
}

# Operators filter their logs by these names, so the moved modules still log under them.
LOGGERS = (
    "accounts.web.counters",
    "config.beat",
    "config.metrics",
    "config.processes",
    "config.worker",
    "games.admin.errors",
    "games.notifications.delivering",
    "games.notifications.outbox",
    "games.notifications.turn_mail",
)


def present_name(released: str) -> str | None:
    """Where a module is now, or None if it has not moved."""
    prefix = released
    while prefix and prefix not in MOVED:
        prefix = prefix.rpartition(".")[0]
    return MOVED[prefix] + released.removeprefix(prefix) if prefix else None


class _Aliases(MetaPathFinder, Loader):
    def find_spec(self, name: str, *context: Any, **more: Any) -> ModuleSpec | None:
        present = present_name(name)
        found = present and find_spec(present)
        if not found:
            return None
        # A package's alias is an empty package of its own. If it were the real one, importing a
        # module by its old name would overwrite the real package's attribute of that name.
        if found.submodule_search_locations is not None:
            return ModuleSpec(name, None, is_package=True)
        return ModuleSpec(name, self, loader_state=present)

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__ is not None
        sys.modules[module.__name__] = import_module(module.__spec__.loader_state)


def install() -> None:
    sys.meta_path.insert(0, _Aliases())
    for released in LOGGERS:
        present = present_name(released) or released
        logging.root.manager.loggerDict[present] = logging.getLogger(released)
