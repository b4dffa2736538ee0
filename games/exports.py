"""The export format, and the check that a file of it is a true record."""

import hashlib
import json
from collections import Counter
from datetime import datetime
from typing import Any, Literal

import msgspec
from msgspec import Struct

from games import replay
from games.engines import rng
from games.engines.protocol import Game, IllegalAction
from games.engines.registry import GameUnavailable, get_game
from games.records import Act, AnyStep, End, Result, Rewind, Start

FORMAT_VERSION = 1
MOST_MEGABYTES = 16
# An export has about 12 bytes for each value. A file of `[[[[` would take far more memory.
LEAST_BYTES_A_VALUE = 8


class EarlierPlayer(Struct):
    """Who held a seat until an admin gave it to another."""

    username: str | None
    bot: str | None
    until_version: int
    """The first version without them."""


class ExportedSeat(Struct, omit_defaults=True):
    seat: int
    username: str | None
    bot: str | None
    earlier: list[EarlierPlayer] = []


class ExportedMove(Struct):
    version: int
    by: str
    seat: int | None
    at: datetime
    steps: list[AnyStep]


class Export(Struct):
    """A match that is over, with its secret and its cards. `turnkeeper verify` replays it."""

    format: Literal["turnkeeper-match"]
    format_version: int
    id: str
    game: str
    rules_version: int
    sandbox: bool
    seats: list[ExportedSeat]
    secret: str
    secret_hash: str
    content_hash: str
    content: Any
    moves: list[ExportedMove]
    result: Result | None
    checksum: str


class BadExport(Exception):
    pass


def digest(data: Any) -> str:
    """Of JSON data, however its keys are ordered or its text is laid out."""
    return hashlib.sha256(msgspec.json.encode(data, order="sorted")).hexdigest()


def checksum(export: Export | dict[str, Any]) -> str:
    data = export if isinstance(export, dict) else msgspec.to_builtins(export, str_keys=True)
    return digest(data | {"checksum": ""})


def verify(text: bytes, most_megabytes: int = MOST_MEGABYTES) -> Export:
    """Time and memory grow in step with the file's size, and a larger one is refused."""
    _check_size(text, most_megabytes)
    data, export = _read(text)
    try:
        game = get_game(export.game, export.rules_version)
    except GameUnavailable:
        raise BadExport(
            f"This release lacks rules {export.rules_version} of {export.game!r}. "
            "Install the package that has them."
        ) from None
    try:
        secret = bytes.fromhex(export.secret)
    except ValueError:
        raise BadExport("The secret is not hexadecimal.") from None
    if rng.secret_hash(secret) != export.secret_hash:
        raise BadExport("The secret does not have the hash that the match showed.")
    if digest(export.content) != export.content_hash:
        raise BadExport("The cards do not have the content hash that the match showed.")
    result = _replay(game, export, secret)
    if result != export.result:
        found, claimed = (msgspec.json.encode(each).decode() for each in (result, export.result))
        raise BadExport(f"The moves lead to the result {found}, not to {claimed}.")
    # Last, because the checks above name what was changed. This one catches all the rest.
    if checksum(data) != export.checksum:
        raise BadExport("The file was edited: its checksum does not fit.")
    return export


def _check_size(text: bytes, most_megabytes: int) -> None:
    most_bytes, advice = most_megabytes * 2**20, "If you trust it, raise --max-megabytes."
    if len(text) > most_bytes:
        raise BadExport(f"The file is larger than {most_megabytes} MB. {advice}")
    most_values = most_bytes // LEAST_BYTES_A_VALUE
    if sum(map(text.count, (b",", b"[", b"{"))) > most_values:
        raise BadExport(f"The file has more than {most_values:,} values. {advice}")


def _read(text: bytes) -> tuple[dict[str, Any], Export]:
    try:
        data = msgspec.json.decode(text.decode(json.detect_encoding(text)))
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise BadExport(f"The file is cut off or is not JSON: {error}") from None
    if not isinstance(data, dict) or data.get("format") != "turnkeeper-match":
        raise BadExport("The file is not a Turnkeeper export.")
    if data.get("format_version") != FORMAT_VERSION:
        raise BadExport(f"This release reads only exports of format version {FORMAT_VERSION}.")
    try:
        export = msgspec.convert(data, Export, str_keys=True)
    except msgspec.ValidationError as error:
        raise BadExport(f"The file is not a whole export: {error}") from None
    return data, export


def _replay(game: Game, export: Export, secret: bytes) -> Result | None:
    # A position to which the match is rolled back is kept until then, so no step is played twice.
    returns = Counter(
        step.version for move in export.moves for step in move.steps if isinstance(step, Rewind)
    )
    kept: dict[int, Any] = {}
    position, place = replay.Position(None, None), "The content"
    try:
        engine = game.engine(export.content)
        for expected, move in enumerate(export.moves, 1):
            place = f"Move {expected}"
            if move.version != expected:
                raise BadExport(f"{place} is missing.")
            for step in move.steps:
                if isinstance(step, Rewind):
                    if step.version not in kept:
                        raise BadExport(f"{place} rolls back to a move at which no game was on.")
                    returns[step.version] -= 1
                    state = kept[step.version] if returns[step.version] else kept.pop(step.version)
                    position = replay.Position(engine.clone(state), None)
                    continue
                if position.result or isinstance(step, Start) != (position.state is None):
                    raise BadExport(f"{place} stands outside the game.")
                if fault := _fault_of(step, export, game):
                    raise BadExport(f"{place} {fault}.")
                position = replay.advance(game, engine, secret, position.state, step)
            if returns[expected] and position.state is not None and not position.result:
                kept[expected] = engine.clone(position.state)
    except IllegalAction as error:
        raise BadExport(f"{place} is illegal: {error.detail}") from None
    except BadExport:
        raise
    except Exception as error:
        # Engines trust their stored content and steps, and here anybody may have written them.
        raise BadExport(f"{place} cannot be replayed: {error}") from None
    return position.result


def _fault_of(step: AnyStep, export: Export, game: Game) -> str:
    """What no server would have recorded, though the engine would play it."""
    match step:
        case Start() if (step.draws or step.first_seat) and not export.sandbox:
            return "fixes chance, which only a sandbox may"
        case End() if step.reason not in ("resignation", "timeout", "admin"):
            return "claims an ending that only the rules can give"
        case End() if tuple(step.winners) not in (*game.teams, ()):
            return "names winners who are not a team"
        case Act() if not any(step.seat in team for team in game.teams):
            return "is by a seat that does not exist"
    return ""
