"""How the document says who may call what."""

from typing import Any

from accounts.web.endpoint import Operation

SECURITY_SCHEMES: dict[str, Any] = {
    "token": {
        "type": "http",
        "scheme": "bearer",
        "description": "From `/auth`, with every scope, or a personal token from `/me/tokens`.",
    },
}


def security(described: Operation) -> list[dict[str, list[str]]]:
    if described.anonymous and described.scope is None:
        return []
    scopes: list[str] = [described.scope] if described.scope else []
    ways = [{name: scopes} for name in SECURITY_SCHEMES]
    return [*ways, {}] if described.anonymous else ways
