"""Decides which of a request's companions may be given its answer."""

from collections.abc import Collection

from django.conf import settings
from django.http import HttpRequest

from accounts import club, tokens
from accounts.web.attempts import limit, network_of
from accounts.web.throttling import USER_ID, counters
from core.audiences import AUDIENCE, Audience


def share(request: HttpRequest, insiders: Collection[str]) -> None:
    """Say that this read gives the same answer to all who may read at all, but for `insiders`.

    A companion about which there is any doubt is left out, and gets a run of the view to itself.
    """
    audience: Audience | None = request.META.get(AUDIENCE)
    if audience is None or request.META.get(USER_ID) in insiders:
        return
    audience.insiders = insiders
    is_closed, companions = club.is_closed(), audience.companions
    secrets = [each.authorization.removeprefix("Bearer ") for each in companions]
    readers = tokens.readers(set(filter(None, secrets)), guests=not is_closed)
    for companion, secret in zip(companions, secrets, strict=True):
        companion.user_id = user_id = readers.get(secret)
        if companion.authorization:
            is_sound = secret != companion.authorization and user_id and user_id not in insiders
        else:
            is_sound = not is_closed
        if is_sound and companion.is_new and settings.RATE_LIMITS:
            reads = limit("reads", user_id or network_of(companion.address))
            is_sound = not counters().take([reads])
        companion.is_admitted = bool(is_sound)
