"""A browser is refused with a page, and a program with a problem document."""

import pytest

from tests.console.staff import Staff
from tests.support.oauth import log_in, submit
from tests.support.players import problem

BROWSER = {"Accept": "text/html,application/xhtml+xml,*/*;q=0.8"}
HUGE = b"x" * (1024 * 1024 + 1)


def page(reply, status):
    assert (reply.status_code, reply.headers["content-type"][:9]) == (status, "text/html")
    return reply.text


@pytest.mark.parametrize("path", ["/oauth/login", "/admin/login/", "/account/forgot-password"])
def test_a_form_that_is_sent_too_often_says_when_to_try_again(limits, settings, clock, http, path):
    settings.MAIL_ENABLED = True
    limits(log_ins=(1, 300), password_resets=(1, 300))
    http.headers.update(BROWSER)
    form, fields = http.get(path), {"username": "a", "password": "b", "email": "a@example.org"}
    assert submit(http, form, **fields).status_code == 200

    refusal = submit(http, form, **fields)

    assert "Try again in 5 minutes." in page(refusal, 429)
    assert (f'href="{path}"' in refusal.text, refusal.headers["retry-after"]) == (True, "300")


def test_the_consoles_password_form_cannot_be_used_to_guess(limits, http):
    log_in(Staff.appoint(http, "root", superuser=True))
    limits(passwords=(1, 300))
    form = http.get("/admin/password_change/")

    assert [submit(http, form, old_password="x").status_code for _ in range(2)] == [200, 429]


def test_a_mistyped_address(http):
    log_in(Staff.appoint(http, "root", superuser=True))

    assert 'href="/admin/"' in page(http.get("/admin/matchs/", headers=BROWSER), 404)
    assert 'href="/"' in page(http.get("/matchs", headers=BROWSER), 404)
    assert "NUL" in page(http.get("/oauth/login?next=%00", headers=BROWSER), 400)
    problem(http.get("/matchs"), 404, "not_found")
    problem(http.get("/api/v1/matchs", headers=BROWSER), 404, "not_found")


def test_too_large_a_body_is_told_its_routes_own_limit(http):
    def detail(path):
        return problem(http.post(path, content=HUGE), 413, "body_too_large")["detail"]

    assert "65536" in detail("/api/v1/matches")
    assert "1048576" in detail("/api/v1/admin/packs")
    upload = http.post("/admin/games/pack/upload/", files={"file": HUGE}, headers=BROWSER)
    assert "256 KB" in page(upload, 413)


def test_the_token_endpoint_always_names_an_oauth_error(http):
    for reply in (
        http.post("/oauth/token", content=HUGE, headers=BROWSER),
        http.post("/oauth/token", headers={"Host": "not allowed"}),
    ):
        assert reply.json()["error"] == "invalid_request"
