"""Which rate limits a request counts against, in the API and on the forms that take a password."""

import math
from collections.abc import Callable
from functools import cache
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from accounts.web.attempts import Attempt, address_of, limit, logging_in
from core.counters import Counters, Limit
from core.hub import WAITER
from core.problems import RATE_LIMITED, Problem

Handler = Callable[[HttpRequest], HttpResponse]

_ATTEMPT = "turnkeeper.attempt"


@cache
def counters() -> Counters:
    return Counters(settings.REDIS_URL)


def _refusal(what: str, wait: float) -> Problem:
    seconds = math.ceil(wait)
    detail = f"Too many {what}. Try again in {seconds} second{'s' * (seconds != 1)}."
    return RATE_LIMITED(detail, headers={"Retry-After": str(seconds)})


def _form_attempt(request: HttpRequest) -> Attempt | None:
    # A form that is refused comes back with a 200, and one that is accepted redirects.
    match request.path_info.rstrip("/"):
        case "/admin/login" | "/oauth/login":
            return logging_in(request, request.POST.get("username", ""), failure=200)
        case "/account/forgot-password":
            limits = [limit("password_resets", address_of(request))]
            return Attempt("password resets", limits, [200, 302])
        case "/admin/password_change":
            limits = [limit("passwords", str(request.user.pk))]
            return Attempt("tries at a password", limits, [200])
        case "/oauth/token" | "/oauth/revoke":
            limits = [limit("oauth_tokens", address_of(request))]
            return Attempt("refused OAuth requests", limits, [400, 401])
    return None


def _begin(request: HttpRequest, attempt: Attempt | None) -> None:
    if attempt:
        if wait := counters().take(attempt.limits, exact=True):
            raise _refusal(attempt.what, wait)
        request.META[_ATTEMPT] = attempt


class Throttle(BaseThrottle):
    """Refuses by raising, so that the refusal can say which limit it was."""

    def allow_request(self, request: Request, view: Any) -> bool:
        plain = request._request
        # A long poll that is woken runs its view again.
        waiter = plain.META.get(WAITER)
        if not settings.RATE_LIMITS or (waiter and waiter.wakes):
            return True
        user_id = str(request.user.pk) if request.user else ""
        described = hasattr(view, "operation_for") and view.operation_for(plain.method)
        if plain.method in ("GET", "HEAD"):
            name = "reads"
        elif user_id:
            name = described.rate if described else "writes"
        else:
            name = "anonymous_writes"
        if wait := counters().take([limit(name, user_id or address_of(plain))]):
            raise _refusal(name.replace("_", " "), wait)
        if described and described.attempt:
            _begin(plain, described.attempt(plain, user_id))
        return True


def limit_attempts(get_response: Handler) -> Handler:
    """Middleware that limits the forms, and gives back every attempt that turns out harmless."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if not settings.RATE_LIMITS or request.method != "POST":
            return get_response(request)
        try:
            if not request.path_info.startswith("/api/"):
                if wait := counters().take([_form_limit(request)]):
                    raise _refusal("forms sent", wait)
                _begin(request, _form_attempt(request))
        except Problem as problem:
            return problem.response()
        response = get_response(request)
        attempt: Attempt | None = request.META.get(_ATTEMPT)
        if attempt and response.status_code not in attempt.counted_statuses:
            counters().give_back(attempt.limits)
        return response

    return middleware


def _form_limit(request: HttpRequest) -> Limit:
    # One OAuth client may fetch tokens for all of its users from one address.
    by_client = request.path_info.startswith(("/oauth/token", "/oauth/revoke"))
    if request.user.is_authenticated or by_client:
        return limit("writes", request.user.pk or address_of(request))
    return limit("anonymous_writes", address_of(request))
