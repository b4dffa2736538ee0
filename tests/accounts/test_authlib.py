"""OAuth as an outside library speaks it."""

import httpx
import pytest
from authlib.integrations.httpx_client import OAuth2Client, OAuthError

from tests.support.oauth import CALLBACK, App, log_in, submit

ME = "/api/v1/me"


@pytest.fixture(params=["none", "client_secret_basic", "client_secret_post"])
def client(request, http, wsgi_application, ada, bob):
    """Authlib, which has found the endpoints by itself and holds tokens for Ada."""
    app = App(bob, confidential=request.param != "none")
    server = http.get("/.well-known/oauth-authorization-server").json()
    with OAuth2Client(
        app.id,
        app.secret,
        token_endpoint_auth_method=request.param,
        revocation_endpoint_auth_method=request.param,
        redirect_uri=CALLBACK,
        scope="read play",
        code_challenge_method="S256",
        token_endpoint=server["token_endpoint"],
        transport=httpx.WSGITransport(wsgi_application),
        base_url="http://localhost",
    ) as client:
        url, state = client.create_authorization_url(
            server["authorization_endpoint"], code_verifier=app.verifier
        )
        log_in(ada)
        back = submit(http, http.get(url), allow="yes").headers["location"]
        client.fetch_token(authorization_response=back, state=state, code_verifier=app.verifier)
        yield client


def test_it_refreshes_by_itself_and_revokes(clock, client):
    first = client.token["access_token"]
    clock.shift(3700)
    assert client.get(ME).json()["username"] == "ada"
    assert client.token["access_token"] != first

    assert client.revoke_token("/oauth/revoke").status_code == 200

    assert client.get(ME).headers["www-authenticate"] == 'Bearer error="invalid_token"'
    with pytest.raises(OAuthError, match="invalid_grant"):
        client.refresh_token()


def test_a_narrower_refresh_narrows_only_its_own_token(client):
    client.refresh_token(scope="read")
    challenge = client.post("/api/v1/matches", json={"game": "targi"}).headers["www-authenticate"]
    assert challenge == 'Bearer error="insufficient_scope", scope="play"'

    client.refresh_token()

    assert client.post("/api/v1/matches", json={"game": "targi"}).status_code == 201


def test_it_does_not_take_a_429_for_a_token(client, limits):
    limits(writes=(0, 60))

    with pytest.raises(OAuthError, match="temporarily_unavailable"):
        client.refresh_token()
    assert client.get(ME).status_code == 200
