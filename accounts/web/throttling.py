"""Which rate limits a request counts against, in the API and on the forms that take a password."""

import hashlib
import math
from collections.abc import Callable, Container
from functools import cache
from ipaddress import IPv6Address, IPv6Network
from typing import Any, NamedTuple

import msgspec
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from accounts.models import username_key
from core.counters import Counters, Limit
from core.problems import RATE_LIMITED, Problem

Handler = Callable[[HttpRequest], HttpResponse]

_ATTEMPT = "turnkeeper.attempt"
_SUCCESSES = range(200, 300)
_PLAY = {"make_move": "moves", "preview_move": "previews"}


class _Attempt(NamedTuple):
    """Counted before it runs, or many could run at once, and given back if it was harmless."""

    what: str
    limits: list[Limit]
    counted_statuses: Container[int]


@cache
def counters() -> Counters:
    return Counters(settings.REDIS_URL)


def _limit(name: str, *whose: str) -> Limit:
    return Limit(":".join((name, *whose)), *settings.RATES[name])


def _address(request: HttpRequest) -> str:
    """The web server has put a trusted proxy's word here. One IPv6 subscriber has a whole /64."""
    address: str = request.META.get("REMOTE_ADDR", "")[:64]
    if ":" not in address:
        return address
    try:
        parsed = IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))


def _refusal(what: str, wait: float) -> Problem:
    seconds = math.ceil(wait)
    detail = f"Too many {what}. Try again in {seconds} second{'s' * (seconds != 1)}."
    return RATE_LIMITED(detail, headers={"Retry-After": str(seconds)})


def _log_in(address: str, username: str, failure: int) -> _Attempt:
    # Hashed, because people type passwords into the wrong box. One address is stopped well short
    # of the username's own limit, so it cannot lock the owner out.
    key = username_key(username.strip()[:200])
    name = hashlib.sha256(key.encode(errors="replace")).hexdigest()[:24]
    limits = [
        _limit("log_ins", address, name),
        _limit("log_ins_by_address", address),
        _limit("log_ins_by_username", name),
    ]
    return _Attempt("failed log-ins", limits, [failure])


def _field(request: HttpRequest, name: str) -> str:
    """A text of the JSON body. The view is left to refuse a body that is malformed."""
    try:
        body = msgspec.json.decode(request.body.removeprefix(b"\xef\xbb\xbf"))
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        return ""
    value = body.get(name) if isinstance(body, dict) else None
    return value if isinstance(value, str) else ""


def _api_attempt(request: HttpRequest, operation: str, user_id: str) -> _Attempt | None:
    address = _address(request)
    match operation:
        case "log_in":
            return _log_in(address, _field(request, "username"), failure=401)
        case "register":
            return _Attempt("sign-ups", [_limit("sign_ups", address)], _SUCCESSES)
        case "create_guest":
            return _Attempt("new guests", [_limit("guests", address)], _SUCCESSES)
        case "request_password_reset":
            return _Attempt("password resets", [_limit("password_resets", address)], _SUCCESSES)
        case "change_password" | "upgrade_guest":
            # Upgrading an account twice tells whether its password was right.
            return _Attempt("tries at a password", [_limit("passwords", user_id)], [204, 403, 409])
        case "join_by_code" | "join_match" if _field(request, "code"):
            limits = [_limit("join_codes", user_id), _limit("join_codes_by_address", address)]
            return _Attempt("wrong join codes", limits, [404])
    return None


def _form_attempt(request: HttpRequest) -> _Attempt | None:
    # A form that is refused comes back with a 200, and one that is accepted redirects.
    match request.path_info.rstrip("/"):
        case "/admin/login" | "/oauth/login":
            return _log_in(_address(request), request.POST.get("username", ""), failure=200)
        case "/account/forgot-password":
            limits = [_limit("password_resets", _address(request))]
            return _Attempt("password resets", limits, [200, 302])
        case "/admin/password_change":
            limits = [_limit("passwords", str(request.user.pk))]
            return _Attempt("tries at a password", limits, [200])
        case "/oauth/token" | "/oauth/revoke":
            limits = [_limit("oauth_tokens", _address(request))]
            return _Attempt("refused OAuth requests", limits, [400, 401])
    return None


def _begin(request: HttpRequest, attempt: _Attempt | None) -> None:
    if attempt:
        if wait := counters().take(attempt.limits, exact=True):
            raise _refusal(attempt.what, wait)
        request.META[_ATTEMPT] = attempt


class Throttle(BaseThrottle):
    """Refuses by raising, so that the refusal can say which limit it was."""

    def allow_request(self, request: Request, view: Any) -> bool:
        plain = request._request
        # A long poll that is woken runs its view again (`core.hub.Waiter`).
        waiter = plain.META.get("turnkeeper.waiter")
        if not settings.RATE_LIMITS or (waiter and waiter.wakes):
            return True
        user_id = str(request.user.pk) if request.user else ""
        described = hasattr(view, "operation_for") and view.operation_for(plain.method)
        operation = described.name if described else ""
        if plain.method in ("GET", "HEAD"):
            name = "reads"
        else:
            name = _PLAY.get(operation, "writes") if user_id else "anonymous_writes"
        if wait := counters().take([_limit(name, user_id or _address(plain))]):
            raise _refusal(name.replace("_", " "), wait)
        if name.endswith("writes"):
            _begin(plain, _api_attempt(plain, operation, user_id))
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
        attempt: _Attempt | None = request.META.get(_ATTEMPT)
        if attempt and response.status_code not in attempt.counted_statuses:
            counters().give_back(attempt.limits)
        return response

    return middleware


def _form_limit(request: HttpRequest) -> Limit:
    # One OAuth client may fetch tokens for all of its users from one address.
    by_client = request.path_info.startswith(("/oauth/token", "/oauth/revoke"))
    if request.user.is_authenticated or by_client:
        return _limit("writes", request.user.pk or _address(request))
    return _limit("anonymous_writes", _address(request))
