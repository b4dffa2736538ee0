"""What the few HTML pages share."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

# There is no `form-action`, which browsers also apply to the redirect back to an app.
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src data:; "
        "base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
}


def show(request: HttpRequest, template: str, status: int = 200, **context: Any) -> HttpResponse:
    response = render(request, f"accounts/{template}.html", context, status=status)
    for name, value in HEADERS.items():
        response[name] = value
    return response


def notice(
    request: HttpRequest, title: str, text: str, status: int = 200, again: str = ""
) -> HttpResponse:
    """A page that links to the games, and with `again` to the address of another try."""
    return show(request, "notice", status, title=title, text=text, again=again)
