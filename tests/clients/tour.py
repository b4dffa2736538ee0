"""A visit to every operation, whose real answers the other tests here check and replay.

A new operation needs one `go` in a stage below. A GET needs none if `known` has its path's ids.
"""

import re
from dataclasses import dataclass
from random import Random
from urllib.parse import unquote

from django.core import mail

from accounts.models import User
from config.openapi.views import document
from games.engines.registry import all_games
from notifications.tasks import send_mail
from tests.clients.documents import body_of, operations
from tests.support.oauth import App
from tests.support.players import ME, OPEN, Player, invite, play, start


@dataclass
class Visit:
    operation: str
    arguments: dict
    """The values of the required parameters, in their order."""
    body: dict | None
    status: int
    media_type: str
    text: str


class Tour:
    def __init__(self, http):
        self.http, self.operations = http, operations(document())
        self.visits, self.examples_sent = [], set()
        self.known = {"game": "targi"}
        """Values for the parameters of paths, and for the capitals in examples."""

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
        reply = player.call(operation["method"], path, body, params=defaults | query)
        fits = reply.status_code == status if status else reply.is_success
        assert fits, f"{name} with {body}: {reply.status_code} {reply.text[:500]}"
        media_type = reply.headers.get("content-type", "").partition(";")[0]
        self.visits.append(Visit(name, arguments, body, reply.status_code, media_type, reply.text))
        return reply.json() if reply.content and media_type.endswith("json") else None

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

    def read_the_rest(self, player):
        for name in self.unvisited():
            operation = self.operations[name]
            needed = {p["name"] for p in operation.get("parameters", []) if p.get("required")}
            if operation["method"] == "GET" and needed <= self.known.keys():
                self.go(name, player)


def take(http):
    tour = Tour(http)
    ada, *others = players = [Player.register(http, name) for name in ("ada", "bob", "cy", "dee")]
    User.objects.filter(id=ada.id).update(is_staff=True, is_superuser=True)
    _accounts(tour, Player(http))
    _apps(tour, ada)
    _webhooks(tour, ada)
    _lobbies(tour, ada, others[0])
    _first_move(tour, ada)
    _interventions(tour, ada, others[0])
    _administration(tour, ada, Player.register(http, "eve"))
    for game in all_games():
        _whole_match(tour, game, players[: sum(map(len, game.teams))])
    tour.read_the_rest(ada)
    _removals(tour, ada)
    return tour


def _accounts(tour, nobody):
    def open_mail():
        send_mail()
        tour.known["MAILED_TOKEN"] = unquote(re.search(r"token=(\S+)", mail.outbox[-1].body)[1])

    tour.go("register", nobody)
    player = Player(tour.http, **tour.go("log_in", nobody))
    tour.go("update_me", player)
    tour.go("update_me", player, {"email": "ada@example.org"})
    open_mail()
    tour.go("confirm_email", nobody)
    tour.go("update_me", player, {"mail_your_turn": False})
    tour.go("change_password", player)
    tour.known["token_id"] = tour.go("create_token", player)["id"]
    tour.go("revoke_token", player)
    tour.go("request_password_reset", nobody)
    open_mail()
    tour.go("log_out", player)
    tour.go("reset_password", nobody)
    tour.go("get_me", nobody, status=401)
    guest = Player(tour.http, **tour.go("create_guest", nobody))
    tour.go("upgrade_guest", guest)
    tour.go("delete_me", guest)


def _apps(tour, ada):
    app = App(ada, confidential=True)
    app.act_for(ada)
    tour.known["client_id"] = app.id
    tour.go("list_grants", ada)
    tour.go("revoke_grant", ada)
    tour.go("renew_app_secret", ada)
    tour.go("create_app", ada)
    tour.go("update_app", ada)


def _webhooks(tour, ada):
    """No worker runs, so nothing is sent. Even so, only a loopback address gets deliveries."""
    tour.known["webhook_id"] = tour.go("create_webhook", ada)["id"]
    tour.go("update_webhook", ada, {"url": "http://127.0.0.1/"})
    tour.go("update_webhook", ada)
    tour.known["delivery_id"] = tour.go("test_webhook", ada)["id"]
    tour.go("redeliver", ada)


def _lobbies(tour, ada, bob):
    tour.enter(tour.go("create_match", ada, {"game": "target_rich", "visibility": "public"}))
    tour.go("list_lobby", bob)
    tour.go("join_by_code", bob)
    tour.go("get_ready", bob)
    tour.go("leave_match", bob)
    tour.go("join_match", bob)
    tour.go("admin_cancel_match", ada)
    clock = {"turn_seconds": 600}
    tour.enter(tour.go("create_match", ada, {"game": "targi", "seats": [ME, OPEN], "clock": clock}))
    tour.go("create_match", ada, {"game": "targi", "seats": [invite(bob)]}, status=422)


def _first_move(tour, ada):
    match = tour.enter(tour.go("create_match", ada))
    tour.go("set_standing_order", ada)
    tour.go("preview_move", ada)
    tour.go("get_match", ada, status=204, after_version=match["version"])
    tour.go("make_move", ada)
    other = {"prompt": match["prompt"]["id"], "actions": [{"type": "place", "border": 3}]}
    tour.go("make_move", ada, other, status=409)
    tour.go("admin_roll_back_match", ada)
    tour.go("resign_match", ada)
    tour.go("rematch", ada)


def _interventions(tour, ada, bob):
    tour.known["match_id"] = start([ada, bob])
    tour.go("admin_pause_match", ada)
    tour.go("admin_resume_match", ada)
    tour.go("admin_extend_match", ada)
    tour.go("admin_extend_matches", ada)
    tour.go("admin_hand_over_seat", ada)
    tour.go("reclaim_seat", ada)
    tour.go("admin_declare_result", ada)


def _administration(tour, ada, eve):
    tour.known["user_id"] = eve.id
    tour.go("admin_suspend_user", ada)
    tour.go("admin_reinstate_user", ada)
    tour.go("admin_revoke_tokens", ada)
    tour.go("admin_set_rights", ada)
    tour.go("admin_check_pack", ada)
    tour.go("admin_check_pack", ada, {"game": "target_rich", "name": "a.yaml", "text": "format: 9"})
    tour.known["pack_id"] = tour.go("admin_upload_pack", ada)["id"]


def _whole_match(tour, game, players):
    clock = {"round_limit": 4} if game.needs_time_limit else {}
    match_id = start(players, game.id, sandbox={"seed": "tour"}, clock=clock)
    tour.known |= {"game": game.id, "match_id": match_id, "version": 9}
    tour.go("get_game", players[0])
    rng, seen = Random(1), set()
    while True:
        match = play(players, match_id, rng, lambda match: not _kinds_offered(match) <= seen)
        seat = match["seats"][match["my_seat"] - 1]
        tour.go("get_match", next(each for each in players if each.id == seat["user"]["id"]))
        if match["result"]:
            break
        seen.update(_kinds_offered(match))
    tour.go("list_events", players[0], limit=1000)
    tour.go("export_match", players[0])


def _kinds_offered(match):
    return {option["action"]["type"] for option in match["prompt"]["options"]}


def _removals(tour, ada):
    tour.go("delete_app", ada)
    tour.go("delete_webhook", ada)
    tour.go("admin_remove_pack", ada)
