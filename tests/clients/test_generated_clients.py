"""The examples in the docs, on clients generated from the served schema with no edits."""

import json
import os
import shutil
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from games.engines.registry import GAME_IDS
from tests.support.servers import ROOT, Site

pytestmark = pytest.mark.slow

BIN = Path(sys.executable).parent
NEW_PROBLEM = {
    "type": "about:blank",
    "title": "?",
    "status": 503,
    "code": "sandstorm",
    "detail": "!",
}


def run(folder, *command):
    env = os.environ | {"PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}", "NO_PROXY": "127.0.0.1"}
    done = subprocess.run(command, cwd=folder, env=env, text=True, capture_output=True, timeout=600)
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return done.stdout


def from_the_future(body):
    """An answer as a later release might give it."""
    match = body.get("match", body)
    if match.get("state"):
        match["weather"] = "windy"
        if match["version"] % 5 == 0:
            match["state"] = {"game": "backgammon", "pips": 167}
    if match.get("prompt") and match["version"] % 3 == 0:
        for option in match["prompt"]["options"]:
            option["action"] = {"type": "gift_wrapped", "inside": option["action"]}
    for event in body.get("results", [])[:1]:
        stamp = {key: event[key] for key in ("number", "version", "at")}
        body["results"][0] = stamp | {"type": "mirage", "text": "A mirage appears.", "palms": 3}
    return body


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Without the shared server's pack, whose Hunters can win before the client's first move."""
    with Site(tmp_path_factory.mktemp("clients")) as site:
        yield site.serve()


@pytest.fixture
def later_release(server):
    """A loopback proxy that adds an unknown event, action, game, field and error code."""
    refused = []

    class Proxy(BaseHTTPRequestHandler):
        def relay(self):
            sent = json.loads(self.rfile.read(int(self.headers["Content-Length"] or 0)) or "null")
            if self.path.endswith("/moves"):
                sent["actions"] = [action.get("inside", action) for action in sent["actions"]]
            headers = {
                k: v for k, v in self.headers.items() if k.lower().startswith(("auth", "idem"))
            }
            reply = server.http.request(self.command, self.path, json=sent, headers=headers)
            status, body = reply.status_code, reply.content and from_the_future(reply.json())
            if self.path.endswith("/moves") and not refused:
                refused.append(self.path)
                status, body = 503, NEW_PROBLEM
            self.send_response(status)
            self.send_header("Retry-After", "0")
            self.end_headers()
            self.wfile.write(json.dumps(body).encode() if body else b"")

        do_GET = do_POST = relay

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Proxy) as proxy:
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{proxy.server_port}"
        proxy.shutdown()


@pytest.fixture(scope="module", params=["python", "typescript"])
def example(request, server, tmp_path_factory):
    folder, schema = tmp_path_factory.mktemp(request.param), f"{server.url}/api/schema"
    shutil.copytree(ROOT / "docs" / "examples", folder, dirs_exist_ok=True)
    if request.param == "python":
        options = "--meta", "none", "--output-path", "turnkeeper_client", "--fail-on-warning"
        run(folder, "openapi-python-client", "generate", "--url", schema, *options)
        return folder, sys.executable, "play.py"
    run(folder, "npm", "install", "--no-audit", "--no-fund")
    run(folder, "npx", "openapi-typescript", schema, "-o", "schema.d.ts")
    run(folder, "npx", "tsc")
    return folder, "node", "play.js"


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_generated_client_plays_to_the_end_and_survives_the_unknown(example, later_release, game):
    printed = run(*example, later_release, game)

    assert "Retrying after sandstorm" in printed
    assert "A mirage appears." in printed
    assert printed.splitlines()[-1].startswith("Result: seats")
