"""What an installation talks to: a mail server and a webhook receiver, both over TLS."""

import email
import email.policy
import re
import ssl
from contextlib import ExitStack
from random import Random
from urllib.parse import quote

import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from standardwebhooks import Webhook

from tests.support.oauth import App
from tests.support.players import ME, Player, at_once, bot, eventually, play
from tests.support.receivers import Receiver
from tests.support.services import free_port

MAIL_LOGIN = (b"club", b"Kx7pq/9w")
PAGES = ("/", "/api/docs", "/api/schema", "/admin/login/", "/static/client/js/main.js")


class Certificates:
    """A private authority, and its certificate for loopback."""

    def __init__(self, folder):
        authority = trustme.CA()
        certificate = authority.issue_cert("localhost", "127.0.0.1")
        self.authority, self.chain, self.key = (folder / f"{n}.pem" for n in ("ca", "chain", "key"))
        authority.cert_pem.write_to_path(self.authority)
        certificate.cert_chain_pems[0].write_to_path(self.chain)
        certificate.private_key_pem.write_to_path(self.key)

    def for_server(self):
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        context.load_cert_chain(self.chain, self.key)
        return context

    def for_client(self):
        return ssl.create_default_context(cafile=self.authority)


class Outside(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self.certificates = Certificates(folder)
        self.receiver = self.enter_context(Receiver(self.certificates.for_server()))
        self.mails = []
        smtp = Controller(
            self,
            hostname="127.0.0.1",
            port=free_port(),
            ready_timeout=60,
            tls_context=self.certificates.for_server(),
            require_starttls=True,
            auth_required=True,
            authenticator=lambda *call: AuthResult(success=call[-1] == MAIL_LOGIN, handled=False),
        )
        smtp.start()
        self.callback(smtp.stop)
        login = ":".join(quote(part, safe="") for part in MAIL_LOGIN)
        self.settings = {
            "EMAIL_URL": f"smtp+tls://{login}@127.0.0.1:{smtp.port}",
            "SSL_CERT_FILE": str(self.certificates.authority),
            "TURNKEEPER_WEBHOOK_ALLOWED_HOSTS": "127.0.0.1",
            "TURNKEEPER_WEBHOOK_PUBLIC_HOSTS": "off",
        }

    async def handle_DATA(self, server, session, envelope):
        self.mails.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"

    def use_everything(self, http):
        """Play both games against bots, get the webhooks and a mail, and open the pages."""
        ada = Player.register(http)
        ada.ok("PATCH", "/me", {"email": "ada@example.org"})
        url = self.receiver.url.replace("http:", "https:")
        secret = ada.post("/me/webhooks", {"url": url, "events": ["match.finished"]})["secret"]

        targi, target_rich = at_once(
            lambda: _play_bots(ada, "targi", 1),
            lambda: _play_bots(ada, "target_rich", 3, clock={"round_limit": 2}),
        )

        assert targi["result"]["reason"] in ("last_raid", "twelve_cards")
        assert target_rich["status"] == "finished"
        eventually(lambda: len(self.receiver.received) >= 2 and self.mails)
        events = [
            Webhook(secret).verify(each.body, each.headers) for each in self.receiver.received
        ]
        assert {each["data"]["match_id"] for each in events} == {targi["id"], target_rich["id"]}
        link = re.escape(str(http.base_url.join("/account/confirm-email?token=")))
        assert http.get(re.search(rf"{link}\S+", self.mails[0].get_content())[0]).is_success
        http.headers["Origin"] = str(http.base_url).rstrip("/")  # As a browser sends with a form.
        assert App(ada).act_for(ada).get("/me")["username"] == ada.username
        for path in (*PAGES, f"/api/v1/matches/{targi['id']}/export"):
            assert ada.call("GET", str(http.base_url.join(path))).status_code == 200, path


def _play_bots(player, game, bots, **body):
    match_id = player.create(game, seats=[ME, *[bot("easy")] * bots], **body)["id"]
    player.post(f"/matches/{match_id}/ready")

    def wait(match):
        path = f"/matches/{match_id}"
        assert player.get(path, after_version=match["version"], wait=55), "No bot moves"

    return play([player], match_id, Random(1), idle=wait)
