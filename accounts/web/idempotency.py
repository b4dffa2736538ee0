"""`Idempotency-Key`: a repeated request gets the first one's answer, and creates nothing."""

import base64
import hashlib
import hmac
from collections.abc import Callable
from typing import Any

import msgspec
from cryptography.fernet import Fernet
from django.db import transaction
from django.http import HttpRequest, HttpResponse

from accounts.models import IdempotentRequest
from accounts.web.authentication import Credential
from core.problems import INVALID_REQUEST, Code

MAX_KEY = 255

KEY_REUSED = Code("idempotency_key_reused", 422, "The key was used for another request.")


def once(
    request: HttpRequest,
    credential: Credential,
    arguments: Any,
    respond: Callable[[], HttpResponse],
    shows_secret: bool = False,
) -> HttpResponse:
    key = request.META.get("HTTP_IDEMPOTENCY_KEY", "")
    if not key:
        return respond()
    if len(key) > MAX_KEY or not key.isprintable():
        raise INVALID_REQUEST(f"`Idempotency-Key` takes up to {MAX_KEY} printable characters.")
    asked = [request.path_info, arguments]
    if shows_secret:
        asked.append(credential.token.pk)
    fingerprint = hashlib.sha256(msgspec.json.encode(asked, order="sorted")).hexdigest()
    cipher = _cipher(credential) if shows_secret else None
    first = {
        "fingerprint": fingerprint,
        "scopes": " ".join(sorted(credential.scopes)),
        "app_id": credential.app_id,
    }
    # The key is claimed in the transaction of the work: a twin waits on the unique index and
    # then reads the answer, and a refusal or a crash frees the key again.
    with transaction.atomic():
        record, is_new = IdempotentRequest.objects.get_or_create(
            user=credential.token.user, key=key, defaults=first
        )
        if is_new:
            response = respond()
            body = cipher.encrypt(response.content) if cipher else response.content
            record.status, record.body = response.status_code, body.decode()
            record.location = response.get("Location", "")
            record.save()
            return response
    if record.fingerprint != fingerprint or not _may_read(credential, record):
        raise KEY_REUSED("This `Idempotency-Key` was already used for a different request.")
    headers = {"Idempotent-Replayed": "true"}
    if record.location:
        headers["Location"] = record.location
    body = cipher.decrypt(record.body) if cipher else record.body.encode()
    return HttpResponse(body, "application/json", record.status, headers=headers)


def _cipher(credential: Credential) -> Fernet:
    """Its key comes from the bearer token, which cannot be worked out from the database."""
    key = hmac.digest(credential.secret.encode(), b"idempotent answer", "sha256")
    return Fernet(base64.urlsafe_b64encode(key))


def _may_read(credential: Credential, record: IdempotentRequest) -> bool:
    """A replay skips the view's own checks, so it is only for a token that can do as much."""
    if not record.scopes:
        return True  # Release 1.0 did not note who asked, and kept no answer with a secret.
    is_another_app = credential.app_id not in (None, record.app_id)
    return credential.scopes.issuperset(record.scopes.split()) and not is_another_app
