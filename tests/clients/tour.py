"""A visit to every operation, whose real answers the other tests here check and replay.

Each file in `stops/` has a `visit(tour)` for one area, which makes its own players and matches.
A new operation needs one `go` there. Read a list while it holds something.
"""

import json
import re
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from django.test import override_settings

from accounts.models import User
from config.openapi.schemas import name_in
from config.openapi.views import document
from tests.clients.documents import body_of, operations
from tests.support.players import Player


@dataclass
class Visit:
    operation: str
    arguments: dict
    """The values of the required parameters, in their order."""
    query: dict
    body: dict | None
    status: int
    media_type: str
    text: str

    @property
    def answer(self):
        return json.loads(self.text) if self.text and self.media_type.endswith("json") else None


class Tour:
    def __init__(self, http, write):
        self.http, self.write, self.operations = http, write, operations(document())
        self.visits, self.examples_sent = [], set()
        self.known = {}
        """Values for the parameters of paths, and for the capitals in examples."""
        self.staff = self.player()
        User.objects.filter(id=self.staff.id).update(is_staff=True, is_superuser=True)

    def player(self):
        return Player.register(self.http)

    def go(self, name, player, body=None, status=None, **query):
        """Call an operation, by default with what `/api/docs` prefills, and expect success."""
        operation = self.operations[name]
        parameters = operation.get("parameters", [])
        if body is None and body_of(operation):
            example = body_of(operation)["example"]
            body = {key: self._filled(value) for key, value in example.items()}
            self.examples_sent.add(name)
        defaults = {
            p["name"]: p["schema"]["default"] for p in parameters if "default" in p["schema"]
        }
        values = self.known | query
        arguments = {p["name"]: values[p["name"]] for p in parameters if p.get("required")}
        path = operation["path"].format(**arguments).removeprefix("/api/v1")
        if self.write and body_of(operation) and status != 400:
            body = self.write(name_in(body_of(operation)["schema"]), body)
        reply = player.call(operation["method"], path, body, params=defaults | query)
        fits = reply.status_code == status if status else reply.is_success
        assert fits, f"{name} with {body}: {reply.status_code} {reply.text[:500]}"
        media_type = reply.headers.get("content-type", "").partition(";")[0]
        visit = Visit(name, arguments, query, body, reply.status_code, media_type, reply.text)
        self.visits.append(visit)
        return visit.answer

    def read(self, player, *names):
        for name in names:
            self.go(name, player)

    def _filled(self, value):
        is_placeholder = isinstance(value, str) and re.fullmatch("[A-Z]+(_[A-Z]+)+", value)
        return self.known[value] if is_placeholder else value

    def enter(self, match):
        self.known |= {"match_id": match["id"], "JOIN_CODE": match["join_code"]}
        self.known["PROMPT_ID"] = match["prompt"] and match["prompt"]["id"]
        return match

    def unvisited(self):
        succeeded = {visit.operation for visit in self.visits if visit.status < 300}
        return sorted(self.operations.keys() - succeeded)


@override_settings(MAIL_ENABLED=True, WEBHOOK_ALLOWED_HOSTS=["127.0.0.1"])
def take(http, write=None):
    """`write(model, body)` may put each body as a generated client would send it."""
    tour = Tour(http, write)
    for stop in sorted(Path(__file__).with_name("stops").glob("*.py")):
        tour.known = {"game": "targi"}
        import_module(f"tests.clients.stops.{stop.stem}").visit(tour)
    return tour
