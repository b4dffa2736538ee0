"""Access ends when we say that it does."""

import pytest
from django.core.management import call_command

from accounts.models import User
from tests.console.staff import Staff
from tests.support.oauth import App, log_in, submit
from tests.support.players import PASSWORD, Player, problem

NEW_PASSWORD = "salt, pepper and dates"


def is_in(http, page):
    return http.get(page).status_code == 200


@pytest.mark.parametrize("way", ["this browser", "a native app", "another device"])
def test_signing_out_logs_out_of_the_consent_pages(http, ada, bob, way):
    app = App(bob)
    log_in(ada)
    consent, cookies = http.get(app.url()), dict(http.cookies)
    if way != "this browser":
        http.cookies.clear()

    if way == "another device":
        ada.ok("DELETE", f"/me/tokens/{ada.get('/me/tokens')['results'][0]['id']}")
    else:
        ada.post("/auth/logout")

    http.cookies = cookies
    assert submit(http, consent, allow="yes").headers["location"].startswith("/oauth/login")
    assert not is_in(http, "/oauth/apps")
    http.cookies.clear()
    assert app.act_for(ada).get("/me")


def test_signing_out_ends_the_console_session_of_that_browser_alone(http):
    root = Staff.appoint(http, "root", superuser=True)
    elsewhere = root.console()
    log_in(root, "/admin/login/")
    assert is_in(http, "/admin/")

    root.post("/auth/logout")

    assert (is_in(http, "/admin/"), is_in(elsewhere, "/admin/")) == (False, True)


def test_revoking_all_tokens_ends_console_sessions(http):
    root, other = (Staff.appoint(http, name, superuser=True) for name in ("root", "other"))
    console = other.console()
    assert is_in(console, "/admin/")

    root.post(f"/admin/users/{other.id}/revoke-tokens", {"reason": "A laptop was stolen"})

    assert not is_in(console, "/admin/")
    assert is_in(other.console(), "/admin/")


def test_changing_the_password_in_the_console_signs_out_everything_else(http):
    root = Staff.appoint(http, "root", superuser=True)
    here, elsewhere = root.console(), root.console()
    form = {"old_password": PASSWORD, "new_password1": NEW_PASSWORD, "new_password2": NEW_PASSWORD}

    assert b"was changed" in here.post("/admin/password_change/", form, follow=True).content

    problem(root.call("GET", "/me"), 401, "unauthenticated")
    assert (is_in(here, "/admin/"), is_in(elsewhere, "/admin/")) == (True, False)
    assert root.post("/auth/login", {"username": "root", "password": NEW_PASSWORD})


def test_the_changepassword_command_revokes_tokens(ada, monkeypatch):
    monkeypatch.setattr("getpass.getpass", lambda prompt: NEW_PASSWORD)

    call_command("changepassword", "ADA")

    problem(ada.call("GET", "/me"), 401, "unauthenticated")
    assert ada.post("/auth/login", {"username": "ada", "password": NEW_PASSWORD})


def test_wrong_tokens_are_limited_and_good_ones_from_that_address_are_not(limits, ada):
    limits(wrong_tokens=(2, 60))
    guesses = [Player(ada.http, token).call("GET", "/me") for token in ("tk_a", "b", "tk_c")]

    assert [each.status_code for each in guesses] == [401, 401, 429]
    assert ada.get("/me")


def test_the_log_in_page_tells_of_a_suspension(ada):
    User.objects.filter(pk=ada.id).update(is_active=False)

    assert "This account is suspended." in log_in(ada).text
