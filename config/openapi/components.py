"""The document's named schemas, with unions that stay open for later releases."""

import re
from collections.abc import Iterable
from typing import Annotated, Any

import msgspec
from msgspec import UNSET, Meta, UnsetType

from config.openapi.security import SECURITY_SCHEMES
from console.api.shapes import PackMistake
from games.api.shapes import Match
from games.engines.protocol import Game
from games.engines.registry import all_games
from games.events import MATCH_EVENTS

Schema = dict[str, Any]

_PREFIX = "#/components/schemas/"
_STAMP: Schema = {
    "number": {"type": "integer", "description": "Counts from 1, the same for every viewer."},
    "version": {"type": "integer", "description": "The version of the match that it belongs to."},
    "at": {"type": "string", "format": "date-time"},
}

_referred: dict[str, type] = {}


class Problem(msgspec.Struct):
    """An RFC 9457 problem document. Act on `code`, or on `status` if the code is new to you."""

    type: str
    title: str
    status: int
    code: str
    detail: Annotated[str, Meta(description="The cause, in a sentence for people.")]
    rule: Annotated[str, Meta(description="With `illegal_action`.")] | UnsetType = UNSET
    action_index: Annotated[int, Meta(description="With `illegal_action`.")] | UnsetType = UNSET
    match: Match | UnsetType = UNSET
    mistakes: list[PackMistake] | UnsetType = UNSET


def ref(shape: type) -> Schema:
    if _referred.setdefault(shape.__name__, shape) is not shape:
        raise ValueError(f"Two structs of the API are named {shape.__name__}")
    return _ref(shape.__name__)


def _ref(name: str) -> Schema:
    return {"$ref": _PREFIX + name}


def _schemas(shapes: Iterable[type], prefix: str = "") -> dict[str, Schema]:
    _, found = msgspec.json.schema_components(
        list(shapes), ref_template=_PREFIX + prefix + "{name}"
    )
    return {prefix + name: schema for name, schema in found.items()}


def _prefix(game: Game) -> str:
    return game.id.title().replace("_", "")


def add_components(result: Schema, **context: Any) -> Schema:
    schemas = _schemas([*_referred.values(), *MATCH_EVENTS])
    members: dict[str, list[str]] = {"Event": [event.__name__ for event in MATCH_EVENTS]}
    for game in all_games():
        wire, prefix = game.wire, _prefix(game)
        kinds: dict[str, Iterable[type]] = {
            "Action": wire.actions,
            "Event": wire.events,
            "State": [wire.view],
            "Catalogue": [wire.catalogue],
            "GameOptions": [wire.options],
        }
        schemas |= _schemas([shape for shapes in kinds.values() for shape in shapes], prefix)
        for union, shapes in kinds.items():
            members.setdefault(union, []).extend(prefix + shape.__name__ for shape in shapes)

    for union, tag in (
        ("Action", "type"),
        ("Event", "type"),
        ("State", "game"),
        ("Catalogue", "game"),
    ):
        schemas[f"Unknown{union}"] = _unknown(union, tag, [schemas[n] for n in members[union]])
        members[union].append(f"Unknown{union}")
    for name in members["Event"]:
        schemas[name]["properties"] |= {"text": {"type": "string"}} | _STAMP
        schemas[name]["required"] = sorted({*schemas[name]["required"], "text", *_STAMP})
    for union, names in members.items():
        schemas[union] = {"anyOf": [_ref(name) for name in names]}
    _open_responses(result, schemas)

    result["components"] = {
        "schemas": {name: _tidy(schemas[name]) for name in sorted(schemas)},
        "securitySchemes": SECURITY_SCHEMES,
    }
    return result


def _unknown(union: str, tag: str, known: list[Schema]) -> Schema:
    tags = sorted({schema["properties"][tag]["enum"][0] for schema in known})
    return {
        "description": f"Stands for any {union.lower()} that a later release adds.",
        "type": "object",
        "properties": {tag: {"type": "string", "not": {"enum": tags}}},
        "required": [tag],
        "additionalProperties": True,
    }


def _open_responses(result: Schema, schemas: dict[str, Schema]) -> None:
    """Whatever a response can hold may gain fields, even if requests refuse unknown ones."""
    pending: list[Any] = [
        op["responses"] for path in result["paths"].values() for op in path.values()
    ]
    seen = set()
    while pending:
        for name in re.findall(re.escape(_PREFIX) + r"(\w+)", str(pending.pop())):
            if name not in seen:
                seen.add(name)
                pending.append(schemas[name])
                if schemas[name].get("additionalProperties") is False:
                    del schemas[name]["additionalProperties"]


def _tidy(schema: Any) -> Any:
    """Spell msgspec's JSON Schema the way that client generators read best."""
    if isinstance(schema, list):
        return [_tidy(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    tidy: Schema = {}
    for key, value in schema.items():
        if key == "properties":
            tidy[key] = {name: _tidy(each) for name, each in value.items()}
        elif key in ("not", "examples", "discriminator"):
            tidy[key] = value
        # Titles would name two games' classes alike, and a default makes TypeScript require it.
        elif key not in ("title", "default") and value != []:
            tidy[key] = _tidy(value)
    if "enum" in tidy and all(isinstance(value, str) for value in tidy["enum"]):
        tidy["type"] = "string"
        if len(tidy["enum"]) == 1:
            tidy["const"] = tidy.pop("enum")[0]
    if "description" in tidy:
        tidy["description"] = " ".join(tidy["description"].split())
    return tidy
