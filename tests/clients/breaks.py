"""Finds the changes between two OpenAPI documents that would break a client of the older one."""

from config.openapi.schemas import name_in
from tests.clients.documents import body_of, operations

# The released names that collided with constructors in Go. Names are not on the wire.
RENAMED = {"NewApp", "NewToken", "NewWebhook"}
FLOORS = ("minimum", "exclusiveMinimum", "minLength", "minItems")
CEILINGS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems")


def breaks(old, new):
    gone = old["components"]["schemas"].keys() - new["components"]["schemas"].keys() - RENAMED
    found = [f"The schema {name} is gone" for name in sorted(gone)]
    requests, answers = Flow(old, new), Flow(new, old)
    present = operations(new)
    for name, before in operations(old).items():
        if after := present.get(name):
            found += [f"{name}: {each}" for each in _request_breaks(before, after, requests)]
            found += [f"{name}: {each}" for each in _answer_breaks(before, after, answers)]
        else:
            found.append(f"{name} is gone")
    return found


def _request_breaks(before, after, flow):
    for key in ("method", "path", "tags"):
        if before[key] != after[key]:
            yield f"its {key} changed"
    if any(way not in after["security"] for way in before["security"]):
        yield "it asks for other credentials"
    if not before["security"] and after["security"] and {} not in after["security"]:
        yield "it now asks for credentials"
    yield from flow.misfits(_parameters(before), _parameters(after), "parameters")
    if body_of(before) and not body_of(after):
        yield "it takes no body any more"
    elif body_of(before):
        yield from flow.misfits(body_of(before)["schema"], body_of(after)["schema"], "body")
    was, now = (each.get("requestBody", {}).get("required") for each in (before, after))
    if now and not was:
        yield "it now needs a body"


def _parameters(operation):
    named = {f"{each['in']} {each['name']}": each for each in operation.get("parameters", [])}
    return {
        "type": "object",
        "properties": {name: each["schema"] for name, each in named.items()},
        "required": [name for name, each in named.items() if each.get("required")],
        "additionalProperties": False,
    }


def _answer_breaks(before, after, flow):
    was, now = before["responses"], after["responses"]
    if changed := sorted(status for status in was.keys() ^ now.keys() if status < "400"):
        yield f"it gained or lost the status {changed}"
    for status in sorted(was.keys() & now.keys()):
        if was[status].get("headers", {}).keys() - now[status].get("headers", {}).keys():
            yield f"{status} lost a header"
        for media_type, content in was[status].get("content", {}).items():
            if present := now[status].get("content", {}).get(media_type):
                yield from flow.misfits(present["schema"], content["schema"], status)
            else:
                yield f"{status} is no longer {media_type}"


class Flow:
    """Values that are written by one document's schemas and read by the other's."""

    def __init__(self, writer, reader):
        self.writer, self.reader = (each["components"]["schemas"] for each in (writer, reader))
        self.compared = {}

    def misfits(self, written, read, place):
        return [place + misfit for misfit in self._compare(written, read)]

    def _compare(self, written, read):
        if not read.keys() - {"description"}:
            return []
        names = name_in(written), name_in(read)
        if all(names) and names in self.compared:
            return self.compared[names]
        found = self.compared[names] = []
        for form in _forms(written, self.writer):
            others = [each for each in _forms(read, self.reader) if _is_same_kind(form, each)]
            tries = [list(self._differences(form, other)) for other in others]
            found += min(tries, key=len, default=[f" may be {form.get('type', 'anything')}"])
        return found

    def _differences(self, written, read):
        if _values(read) and not (_values(written) and _values(written) <= _values(read)):
            yield " has values that are refused"
        if "pattern" in read and read["pattern"] != written.get("pattern"):
            yield " has another pattern"
        for sign, keys in ((1, FLOORS), (-1, CEILINGS)):
            for key in set(keys) & read.keys():
                if key not in written or sign * written[key] < sign * read[key]:
                    yield f" may be past its {key}"
        for key in ("items", "additionalProperties"):
            if isinstance(read.get(key), dict):
                yield from self.misfits(written.get(key, {}), read[key], "[]")
        fields, known = written.get("properties", {}), read.get("properties", {})
        for name in set(read.get("required", [])) - set(written.get("required", [])):
            yield f".{name} may be missing"
        for name, field in fields.items():
            if name in known:
                yield from self.misfits(field, known[name], f".{name}")
            elif read.get("additionalProperties") is False:
                yield f".{name} is refused"


def _forms(schema, named):
    """The alternatives that a schema allows, each of one type."""
    schema = named.get(name_in(schema), schema)
    if "anyOf" in schema:
        return [form for each in schema["anyOf"] for form in _forms(each, named)]
    if isinstance(schema.get("type"), list):
        return [{"type": "null"} if t == "null" else schema | {"type": t} for t in schema["type"]]
    return [{"type": "string"} | schema if "enum" in schema else schema]


def _values(schema):
    return {schema["const"]} if "const" in schema else set(schema.get("enum", []))


def _is_same_kind(written, read):
    """A variant of a union is read as the variant with its tag, or else as the unknown one."""
    for name, field in read.get("properties", {}).items():
        tag = written.get("properties", {}).get(name, {}).get("const")
        if tag in field.get("not", {}).get("enum", []) or field.get("const", tag) != tag:
            return False
    kinds = written.get("type"), read.get("type")
    return kinds[0] == kinds[1] or kinds == ("integer", "number")
