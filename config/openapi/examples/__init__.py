"""The bodies that `/api/docs` prefills, by operation. The tests send each of them.

Each module here has the `EXAMPLES` of one area. A word in capitals stands for something that only
the caller can know. An operation with no required field needs no entry, and gets `{}`.
"""

from importlib import import_module
from pkgutil import iter_modules
from typing import Any

EXAMPLES: dict[str, dict[str, Any]] = {
    operation: body
    for area in iter_modules(__path__)
    for operation, body in import_module(f"{__name__}.{area.name}").EXAMPLES.items()
}
