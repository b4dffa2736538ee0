"""A third-party app, and the browser of the user who lets it in."""

import base64
import hashlib
import re
import secrets
from urllib.parse import parse_qsl, urlencode, urlsplit

from tests.support.players import PASSWORD, Player

CALLBACK = "https://app.example/callback"


def submit(http, page, **fields):
    """Post the form of a page back to its address."""
    csrf = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', page.text)[1]
    return http.post(page.url, data={"csrfmiddlewaretoken": csrf, **fields})


def log_in(player, target="/oauth/login"):
    page = player.http.get(target)
    return submit(player.http, page, username=player.username, password=PASSWORD)


def sent_back(reply):
    """The query of a redirect."""
    assert reply.status_code == 302, reply.text[:500]
    return dict(parse_qsl(urlsplit(reply.headers["location"]).query))


class App:
    def __init__(self, developer, name="Dune Caller", redirect_uri=CALLBACK, **more):
        self.http, self.redirect_uri = developer.http, redirect_uri
        made = developer.post("/me/apps", {"name": name, "redirect_uris": [redirect_uri], **more})
        self.id, self.secret = made["client_id"], made["client_secret"]
        self.verifier = secrets.token_urlsafe(40)

    def url(self, **changes):
        digest = hashlib.sha256(self.verifier.encode()).digest()
        query = {
            "response_type": "code",
            "client_id": self.id,
            "redirect_uri": self.redirect_uri,
            "scope": "read play account",
            "state": "a b&c",
            "code_challenge": base64.urlsafe_b64encode(digest).decode().rstrip("="),
            "code_challenge_method": "S256",
        } | changes
        return "/oauth/authorize?" + urlencode({k: v for k, v in query.items() if v is not None})

    def code(self, player, **changes):
        log_in(player)
        page = self.http.get(self.url(**changes))
        return sent_back(submit(self.http, page, allow="yes"))["code"]

    def post(self, route, **fields):
        client = {"client_id": self.id} | ({"client_secret": self.secret} if self.secret else {})
        return self.http.post(f"/oauth/{route}", data=client | fields)

    def exchange(self, code, **changes):
        proof = {"code": code, "code_verifier": self.verifier, "redirect_uri": self.redirect_uri}
        return self.post("token", grant_type="authorization_code", **proof | changes)

    def refresh(self, refresh_token, **more):
        return self.post("token", grant_type="refresh_token", refresh_token=refresh_token, **more)

    def act_for(self, player, **changes):
        """Go through the flow, and give a player with the app's tokens."""
        tokens = self.exchange(self.code(player, **changes)).json()
        user = {"id": player.id, "username": player.username}
        agent = Player(self.http, tokens["access_token"], user)
        agent.refresh_token = tokens["refresh_token"]
        return agent
