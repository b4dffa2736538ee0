"""A pack's bytes as a bounded tree of text, with the line of each node.

YAML's own guesses at types are never used: they would read a Hunter called No as false.
"""

import json
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

import yaml

MOST_BYTES = 256 * 1024
MOST_DEPTH = 20
MOST_NODES = 50_000
"""Counted as if every alias were written out, and with long text as several."""

_TOO_DEEP = f"This is nested more than {MOST_DEPTH} levels deep."
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_ODD_SPACES = re.compile("[\u00a0\u2000-\u200a\u202f\u3000]")
_INVISIBLE = re.compile("[\u00ad\u200b\u2060\ufeff]")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")


class Unreadable(Exception):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = line
        self.cause = cause


@dataclass(frozen=True, slots=True)
class Node:
    """Exactly one of `text`, `items` and `pairs` is set."""

    line: int
    text: str | None = None
    items: "list[Node] | None" = None
    pairs: "list[tuple[Node, Node]] | None" = None
    size: int = 1
    depth: int = 0


def decode(data: bytes) -> str:
    if len(data) > MOST_BYTES:
        raise Unreadable(1, f"The file is larger than {MOST_BYTES // 1024} KB. Split it.")
    try:
        # YAML allows the same encodings as JSON, and tells them apart in the same way.
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line, byte = error.object.count(b"\n", 0, error.start) + 1, error.object[error.start]
        cause = f"Byte 0x{byte:02x} is not {error.encoding.upper()}. Save the file as UTF-8."
        raise Unreadable(line, cause) from None
    text = _ODD_SPACES.sub(" ", _INVISIBLE.sub("", text)).rstrip("\x1a")
    lines = [line.rstrip(" \t") for line in re.split("\r*\n|\r", text)]
    for number, written in enumerate(lines, 1):
        if found := _CONTROL.search(written):
            cause = f"U+{ord(found[0]):04X} is a control character. Save the file as UTF-8 text."
            raise Unreadable(number, cause)
        if written.startswith("```"):
            raise Unreadable(number, "Remove this line: it is a Markdown fence, not YAML.")
        if written.lstrip(" ").startswith("\t"):
            raise Unreadable(number, "This line is indented with a tab. Use spaces.")
    return unicodedata.normalize("NFC", "\n".join(lines).replace("\t", " ")) + "\n"


def parse(data: bytes) -> Node:
    events = yaml.parse(decode(data), Loader=_LOADER)
    roots = []
    try:
        for event in events:
            if isinstance(event, yaml.NodeEvent):
                root = _node(event, events, {}, 0)
                roots += [root] if root.text != "" else []
            if len(roots) > 1:
                raise Unreadable(roots[1].line, "A second document starts here. Use one a file.")
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        # libyaml reads ahead, so it can reach its own limit before `_node` reaches ours.
        if "nesting depth" in str(error.problem):
            raise Unreadable(line, _TOO_DEEP) from None
        since = (
            f" {error.context} from line {error.context_mark.line + 1}"
            if error.context_mark
            else ""
        )
        raise Unreadable(
            line,
            f"This is not YAML: {error.problem}{since}. Check the indentation and brackets, "
            "and put quotes around text that holds a colon.",
        ) from None
    except (yaml.YAMLError, ValueError, OverflowError):
        raise Unreadable(1, "This is not YAML: it holds an impossible character.") from None
    if not roots:
        raise Unreadable(1, "The file is empty. A pack starts with `format: 1`.")
    return roots[0]


def _node(
    event: yaml.Event, events: Iterator[yaml.Event], anchors: dict[str, Node], depth: int
) -> Node:
    assert isinstance(event, yaml.NodeEvent)
    line = event.start_mark.line + 1 if event.start_mark else 1
    if getattr(event, "tag", None):
        raise Unreadable(line, "Tags (`!`) are not allowed. Put quotes around such text.")
    if isinstance(event, yaml.AliasEvent):
        if event.anchor not in anchors:
            raise Unreadable(line, "This alias (`*`) refers to no anchor that ends before it.")
        node = anchors[event.anchor]
    elif isinstance(event, yaml.ScalarEvent):
        node = Node(line, text=event.value, size=1 + len(event.value) // 20)
    elif depth >= MOST_DEPTH:
        node = Node(line, depth=1)
    else:
        node = _collection(line, isinstance(event, yaml.MappingStartEvent), events, anchors, depth)
    if depth + node.depth > MOST_DEPTH:
        raise Unreadable(line, _TOO_DEEP)
    if event.anchor:
        anchors[event.anchor] = node
    return node


def _collection(
    line: int, mapping: bool, events: Iterator[yaml.Event], anchors: dict[str, Node], depth: int
) -> Node:
    children, size = [], 1
    while not isinstance(event := next(events), yaml.CollectionEndEvent):
        children.append(_node(event, events, anchors, depth + 1))
        size += children[-1].size
        if size > MOST_NODES:
            raise Unreadable(line, f"With its aliases, this holds over {MOST_NODES:,} values.")
    height = 1 + max((child.depth for child in children), default=0)
    if mapping:
        pairs = list(zip(children[::2], children[1::2], strict=True))
        return Node(line, pairs=pairs, size=size, depth=height)
    return Node(line, items=children, size=size, depth=height)
