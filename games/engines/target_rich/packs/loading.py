"""From packs to one library: read, check, give ids, and link names to what they name."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from importlib.resources import files
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from games.engines.protocol import Mistake, Pack, PackError
from games.engines.target_rich import vocabulary as words
from games.engines.target_rich.packs.checking import Checker
from games.engines.target_rich.packs.document import MOST_BYTES, Unreadable, parse
from games.engines.target_rich.packs.reading import Reader, TooManyMistakes, fold, hint, shown

EMPTY = words.Collection(words.FORMAT)


@lru_cache(maxsize=1)
def built_in() -> words.Collection:
    folder = files("games.engines.target_rich") / "data"
    paths = sorted((p for p in folder.iterdir() if p.name.endswith(".yaml")), key=lambda p: p.name)
    library = _add([Pack(path.name, path.read_bytes()) for path in paths], EMPTY)
    return replace(
        library,
        hunters=tuple(replace(hunter, built_in=True) for hunter in library.hunters),
        stages=tuple(replace(stage, built_in=True) for stage in library.stages),
    )


def read_packs(paths: Iterable[Path]) -> tuple[Pack, ...]:
    packs = []
    for path in paths:
        try:
            with path.open("rb") as file:
                # One byte more is enough to show that a file is too large.
                packs.append(Pack(str(path), file.read(MOST_BYTES + 1)))
        except OSError as error:
            raise PackError([Mistake(str(path), "the file", f"{error.strerror}.")]) from None
    return tuple(packs)


def load_packs(packs: Sequence[Pack]) -> words.Collection:
    return _add(packs, built_in())


def _add(packs: Sequence[Pack], base: words.Collection) -> words.Collection:
    library, mistakes = base, []
    for pack in packs:
        reader = Reader()
        try:
            reader.read(parse(pack.data))
            extended = _extended(library, reader, base)
            # A pack with mistakes will be left out, so it takes no name from those after it.
            library = library if reader.mistakes else extended
        except Unreadable as error:
            mistakes.append(Mistake(pack.name, f"line {error.line}", error.cause))
        except TooManyMistakes:
            pass
        found = sorted(dict.fromkeys(reader.mistakes), key=lambda mistake: mistake[0].line)
        mistakes += [Mistake(pack.name, str(where), cause) for where, cause in found]
    if mistakes:
        raise PackError(mistakes)
    return library


def _extended(
    library: words.Collection, reader: Reader, base: words.Collection
) -> words.Collection:
    checker = Checker(reader.fault)
    hunters = [part for part in reader.built if isinstance(part, words.Hunter)]
    stages = [part for part in reader.built if isinstance(part, words.Stage)]
    for part in reader.built:
        match part:
            case words.Card():
                checker.card(part)
            case words.Talent():
                checker.power(part)
            case words.Hunter():
                checker.hunter(part)
            case words.Stage():
                checker.stage(part)
            case words.Collection() if not (part.hunters or part.stages):
                reader.fault(part, "This pack has no `hunters` and no `stages`.")
    checker.distinct(hunters, "There is already a Hunter", (each.id for each in library.hunters))
    checker.distinct(stages, "There is already a stage", (each.id for each in library.stages))

    # A pack may name built-in cards but not another pack's, so that each can be removed alone.
    cards = [
        _card_id(hunter, card) for hunter in (*base.hunters, *hunters) for card in hunter.cards
    ]
    linker = Linker(reader, cards)
    return replace(
        library,
        hunters=(*library.hunters, *map(linker.hunter, hunters)),
        stages=(*library.stages, *map(linker.stage, stages)),
    )


def _card_id(hunter: words.Hunter, card: words.Card) -> str:
    return f"{fold(hunter.name)}.{fold(card.name)}"


def _rewritten(value: Any, changes: Callable[[Struct], dict[str, str]]) -> Any:
    if isinstance(value, tuple):
        return tuple(_rewritten(item, changes) for item in value)
    if not isinstance(value, Struct):
        return value
    fields = {name: _rewritten(item, changes) for name, item in asdict(value).items()}
    return type(value)(**fields | changes(value))


class Linker:
    def __init__(self, reader: Reader, cards: list[str]) -> None:
        self.reader = reader
        # A card that is there, but not yet readable, is no second mistake.
        self.written = reader.broken_names | {
            fold(part.name) for part in reader.built if isinstance(part, words.Card)
        }
        self.by_name: dict[str, list[str]] = {}
        for id in cards:
            self.by_name.setdefault(id.partition(".")[2], []).append(id)

    def hunter(self, hunter: words.Hunter) -> words.Hunter:
        linked = _rewritten(hunter, partial(self._changes, fold(hunter.name), {}))
        cards = tuple(replace(card, id=_card_id(hunter, card)) for card in linked.cards)
        return replace(hunter, id=fold(hunter.name), talent=linked.talent, cards=cards)

    def stage(self, stage: words.Stage) -> words.Stage:
        zones = {fold(zone.name): zone.name for zone in stage.zones}
        linked: words.Stage = _rewritten(stage, partial(self._changes, "", zones))
        return replace(linked, id=fold(stage.name))

    def _changes(self, hunter: str, zones: dict[str, str], part: Struct) -> dict[str, str]:
        match part:
            case words.Hunters(zone=str(zone)):
                return {"zone": zones.get(fold(zone), fold(zone))}
            case words.Extra():
                return {"needs": self._card(part, part.needs, hunter)}
            case words.Actions(named=str(name)) | words.Recover(named=str(name)):
                card = self._card(part, name, hunter)
                if isinstance(part, words.Recover) and card and not card.startswith(f"{hunter}."):
                    self.reader.fault(part, "A Hunter can only recover cards of its own.")
                return {"named": card}
        return {}

    def _card(self, part: Struct, written: str, hunter: str) -> str:
        """The id of a card: the Hunter's own, or the only one so named, or `Hunter.Card`."""
        name = fold(written)
        owner, _, rest = written.partition(".")
        for prefix, suffix in ((hunter, name), (fold(owner), fold(rest))):
            if f"{prefix}.{suffix}" in self.by_name.get(suffix, ()):
                return f"{prefix}.{suffix}"
        found = self.by_name.get(name, [])
        if len(found) == 1:
            return found[0]
        if found:
            self.reader.fault(part, f"{shown(written)} could be {' or '.join(found)}. Write one.")
        elif not (self.reader.mistakes and name in self.written):
            own = [each for each, ids in self.by_name.items() if f"{hunter}.{each}" in ids]
            advice = f" {hint(name, own)}" if own else ""
            self.reader.fault(part, f"There is no card {shown(written)}.{advice}")
        return ""
