"""`Idempotency-Key`: a repeated request gets the first one's answer, and creates nothing."""

import hashlib
from collections.abc import Callable
from typing import Any

import msgspec
from django.db import transaction
from django.http import HttpRequest, HttpResponse

from accounts.models import IdempotentRequest, User
from core.problems import INVALID_REQUEST, Code

MAX_KEY = 255

KEY_REUSED = Code("idempotency_key_reused", 422, "The key was used for another request.")


def once(
    request: HttpRequest, user: User, arguments: Any, respond: Callable[[], HttpResponse]
) -> HttpResponse:
    key = request.META.get("HTTP_IDEMPOTENCY_KEY", "")
    if not key:
        return respond()
    if len(key) > MAX_KEY or not key.isprintable():
        raise INVALID_REQUEST(f"`Idempotency-Key` takes up to {MAX_KEY} printable characters.")
    asked = msgspec.json.encode([request.path_info, arguments], order="sorted")
    fingerprint = hashlib.sha256(asked).hexdigest()
    # The key is claimed in the transaction of the work: a twin waits on the unique index and
    # then reads the answer, and a refusal or a crash frees the key again.
    with transaction.atomic():
        record, is_new = IdempotentRequest.objects.get_or_create(
            user=user, key=key, defaults={"fingerprint": fingerprint}
        )
        if is_new:
            response = respond()
            record.status, record.body = response.status_code, response.content.decode()
            record.save()
            return response
    if record.fingerprint != fingerprint:
        raise KEY_REUSED("This `Idempotency-Key` was already used for a different request.")
    headers = {"Idempotent-Replayed": "true"}
    return HttpResponse(record.body, "application/json", record.status, headers=headers)
