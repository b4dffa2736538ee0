"""Which parameters reach the toolkit.

oauthlib makes an attribute of every parameter, `user` and `scopes` too, and the toolkit stores
some unchecked. RFC 6749 has unknown ones ignored.
"""

from copy import copy

from django.http import HttpRequest, QueryDict

AUTHORIZE = (
    *("response_type", "client_id", "redirect_uri", "scope", "state"),
    *("code_challenge", "code_challenge_method"),
)
EXCHANGE = (
    *("grant_type", "client_id", "client_secret", "code", "code_verifier", "redirect_uri"),
    *("refresh_token", "scope", "token", "token_type_hint"),
)


def narrowed(
    request: HttpRequest, query: tuple[str, ...] = (), form: tuple[str, ...] = ()
) -> HttpRequest:
    narrow = copy(request)
    narrow.META = request.META | {"QUERY_STRING": _only(request.GET, query).urlencode()}
    narrow.POST = _only(request.POST, form)  # type: ignore[assignment]
    return narrow


def _only(given: QueryDict, names: tuple[str, ...]) -> QueryDict:
    kept = QueryDict(mutable=True)
    for name in names:
        if name in given:
            kept.setlist(name, given.getlist(name))
    return kept
