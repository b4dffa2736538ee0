"""Registering apps, the pages, and what the schema says of scopes."""

from config.openapi.views import document
from tests.support.oauth import CALLBACK, App, log_in, submit
from tests.support.players import PASSWORD, Player, problem

REQUEST = {"name": "Caller", "redirect_uris": [CALLBACK]}


def test_only_its_developer_sees_and_changes_an_app(ada, bob):
    path = f"/me/apps/{App(ada, confidential=True).id}"
    changed = ada.ok("PATCH", path, {"name": " New ", "redirect_uris": [CALLBACK + "2"] * 2})
    assert (changed["name"], changed["redirect_uris"]) == ("New", [CALLBACK + "2"])
    assert "client_secret" not in changed
    assert ada.get("/me/apps")["results"] == [changed] == [ada.get(path)]
    for method, route in [("GET", ""), ("PATCH", ""), ("DELETE", ""), ("POST", "/secret")]:
        problem(bob.call(method, path + route), 404, "not_found")
    ada.ok("DELETE", path)
    assert ada.get("/me/apps")["results"] == []


def test_a_public_app_has_no_secret(ada):
    app = App(ada)
    assert app.secret is None
    problem(ada.call("POST", f"/me/apps/{app.id}/secret"), 409, "public_app")


def test_unsafe_addresses_and_names_are_refused(ada):
    for uri in (
        *("", "/callback", "http://app.example/", "javascript:alert(1)", "data:text/html,x"),
        *("https://app.example/#x", "https://*.example/", "https://a@app.example/", "https://"),
        *("https://a.example/ https://b.example/", "https://a.example\\.b.example/", "https://["),
        *("https://app.example:x/", "http://127.0.0.1.app.example/", "app.example:443"),
        *("https://app.example/?a=[1]", "https://app.example/?a=%zz"),
    ):
        reply = ada.call("POST", "/me/apps", REQUEST | {"redirect_uris": [CALLBACK, uri]})
        assert "redirect_uris[1]" in problem(reply, 400, "invalid_request")["detail"], uri
    for name in (" ", "two\nlines", "turned\u202e"):
        problem(ada.call("POST", "/me/apps", REQUEST | {"name": name}), 400, "invalid_request")


def test_apps_are_capped_and_not_for_guests(http, nobody, ada, settings):
    guest = Player.guest(http)
    problem(guest.call("POST", "/me/apps", REQUEST), 409, "guest_account")
    App(ada)
    settings.RATE_LIMITS, settings.MAX_OAUTH_APPS = True, 1
    problem(ada.call("POST", "/me/apps", REQUEST), 409, "limit_reached")


def test_a_wrong_password_shows_the_form_again(http, ada):
    for username in ('"><b>', "ada", "a\0"):
        page = submit(http, http.get("/oauth/login"), username=username, password="wrong")
        assert "The username or password is wrong." in page.text
        assert "<b>" not in page.text
    assert submit(http, page, username=" ADA ", password=PASSWORD).status_code == 302


def test_logging_in_leads_nowhere_else(ada):
    for target in ("https://x.example/", "//x.example", "/\\x.example", "javascript:x", "/%0A/x"):
        assert log_in(ada, f"/oauth/login?next={target}").headers["location"] == "/oauth/apps"


def test_the_session_is_short_and_opens_neither_the_api_nor_the_admin(clock, http, ada):
    log_in(ada)
    assert http.get("/oauth/apps").status_code == 200
    problem(http.get("/api/v1/me"), 401, "unauthenticated")
    assert http.get("/admin/").status_code == 302
    clock.shift(601)
    assert http.get("/oauth/apps").status_code == 302


def test_an_apps_name_stays_text_and_the_page_revokes_it(http, ada, bob):
    app = App(bob, name="<script>alert(1)</script>")
    agent = app.act_for(ada)
    for page in (http.get(app.url()), http.get("/oauth/apps")):
        assert "&lt;script&gt;" in page.text
        assert "<script" not in page.text
    submit(http, page, revoke=app.id)
    assert "No app has access." in http.get("/oauth/apps").text
    problem(agent.call("GET", "/me"), 401, "unauthenticated")


def test_the_schema_shows_the_scopes_and_where_apps_may_use_them():
    flow = document()["components"]["securitySchemes"]["oauth"]["flows"]["authorizationCode"]
    assert list(flow["scopes"]) == ["read", "play", "account", "chat"]
    security = {
        operation["operationId"]: operation["security"]
        for path in document()["paths"].values()
        for operation in path.values()
    }
    assert security["create_match"] == [{"token": ["play"]}, {"oauth": ["play"]}]
    assert security["create_webhook"] == [{"token": ["account"]}, {"oauth": ["account"]}]
    assert security["create_token"] == [{"token": ["account"]}]
    assert not any({"oauth": ["admin"]} in ways for ways in security.values())
