"""Loopback servers that generated clients call in place of the service."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

# Not a 503, which OkHttp would retry without telling the program.
NEW_PROBLEM = {
    "type": "about:blank",
    "title": "?",
    "status": 500,
    "code": "sandstorm",
    "detail": "!",
}


class Request(NamedTuple):
    method: str
    path: str
    headers: dict
    body: bytes


@contextmanager
def serving(answer):
    """Give the URL of a server on which `answer(request)` makes each status, type and body."""

    class Handler(BaseHTTPRequestHandler):
        def reply(self):
            sent = self.rfile.read(int(self.headers["Content-Length"] or 0))
            headers = {name.lower(): value for name, value in self.headers.items()}
            status, media_type, body = answer(Request(self.command, self.path, headers, sent))
            self.send_response(status)
            if media_type:
                self.send_header("Content-Type", media_type)
            self.send_header("Content-Length", len(body))
            self.send_header("Connection", "close")
            self.send_header("Retry-After", "0")
            self.end_headers()
            self.wfile.write(body)

        do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = reply

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def from_the_future(body):
    """An answer as a later release might give it."""
    match = body.get("match", body)
    if match.get("state"):
        match["weather"] = match["state"]["weather"] = match["seats"][0]["weather"] = "windy"
        if match["version"] % 5 == 0:
            match["state"] = {"game": "backgammon", "pips": 167}
    if match.get("prompt") and match["version"] % 3 == 0:
        for option in match["prompt"]["options"]:
            option["action"] = {"type": "gift_wrapped", "inside": option["action"]}
    for event in body.get("results", [])[:1]:
        stamp = {key: event[key] for key in ("number", "version", "at")}
        body["results"][0] = stamp | {"type": "mirage", "text": "A mirage appears.", "palms": 3}
    return body


def later_release(http):
    """Passes requests on, and adds an unknown event, action, game, field and error code."""
    refused = []

    def answer(request):
        is_move, sent = request.path.endswith("/moves"), request.body
        if is_move and b"gift_wrapped" in sent:
            move = json.loads(sent)
            sent = json.dumps(move | {"actions": [each["inside"] for each in move["actions"]]})
        headers = {name: value for name, value in request.headers.items() if "length" not in name}
        reply = http.request(request.method, request.path, content=sent, headers=headers)
        if is_move and not refused:
            # The move has counted, so the client's retry must not count again.
            refused.append(request)
            return 500, "application/problem+json", json.dumps(NEW_PROBLEM).encode()
        body = reply.content and json.dumps(from_the_future(reply.json())).encode()
        return reply.status_code, reply.headers.get("content-type"), body

    return serving(answer)
