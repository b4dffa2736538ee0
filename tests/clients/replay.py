"""Has a compiled client repeat the tour's calls, and gives it the tour's real answers.

The programs in `replays/` find operations and models by name, so new ones need no edit. They read
a script with tabs between words, and print what each line gave as their client encodes it:

    call   TAG   OPERATION   ANSWER_MODEL   BODY_MODEL   BODY   [PARAMETER   VALUE]...
    model  MODEL VALUE
"""

import json
import re
from datetime import datetime

from config.openapi.schemas import name_in
from config.openapi.views import document
from tests.clients.documents import answer_schema, body_of, objects_in
from tests.clients.stand_ins import serving
from tests.clients.toolchains import run


def essence(value):
    """Without what JSON libraries disagree on: null or empty fields, and how a time is written."""
    if isinstance(value, dict):
        fields = {name: essence(each) for name, each in value.items()}
        return {name: each for name, each in fields.items() if each not in (None, [], {})}
    if isinstance(value, list):
        return [essence(each) for each in value]
    if isinstance(value, str) and re.fullmatch(r"\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-][\d:]+)", value):
        time = datetime.fromisoformat(value)
        return time.replace(microsecond=time.microsecond // 1000 * 1000)
    return value


def samples(tour):
    """Objects of the tour's answers with their models' names, one for each mix of fields."""
    found = {}
    for visit in tour.visits:
        if visit.answer is not None:
            schema = answer_schema(tour.operations[visit.operation], visit.status, visit.media_type)
            for model, value in objects_in(document(), visit.answer, schema):
                found[model, *essence(value)] = model, value
    return list(found.values())


def check(build, tour):
    visits = [visit for visit in tour.visits if visit.status < 300]
    objects, received = samples(tour), []
    lines = [_call(tour.operations[visit.operation], visit) for visit in visits]
    lines += [["model", model, json.dumps(value)] for model, value in objects]
    (build.folder / "script").write_text("\n".join(map("\t".join, lines)))

    def answer(request):
        visit = visits[len(received)]
        received.append(request)
        return visit.status, visit.media_type, visit.text.encode()

    with serving(answer) as url:
        printed = run(build.folder, *build.replay, url, "script").removesuffix("\n").split("\n")

    for visit, request in zip(visits, received, strict=True):
        operation = tour.operations[visit.operation]
        assert request.method == operation["method"]
        assert request.path.partition("?")[0] == operation["path"].format(**visit.arguments)
        assert essence(json.loads(request.body or "{}")) == essence(visit.body or {}), request.path
    expected = [visit.answer for visit in visits] + [value for _, value in objects]
    for line, text, value in zip(lines, printed, expected, strict=True):
        assert essence(json.loads(text)) == essence(value), line[:3]


def _call(operation, visit):
    answer = visit.answer is not None and answer_schema(operation, visit.status, visit.media_type)
    body = body_of(operation)
    words = ["call", _pascal(operation["tags"][0]), _pascal(visit.operation), name_in(answer or {})]
    words += [name_in(body["schema"]) if body else "", json.dumps(visit.body)]
    for name, value in visit.arguments.items():
        words += [_pascal(name), json.dumps(value)]
    return words


def _pascal(name):
    return name.title().replace("_", "")
