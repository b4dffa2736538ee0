"""How django-oauth-toolkit checks a client."""

import hashlib
from typing import Any

from django.utils.crypto import constant_time_compare
from oauth2_provider.oauth2_validators import OAuth2Validator


def digest(client_secret: str) -> str:
    # The secret has 256 random bits. A slow hash would add nothing, and would be worked out
    # while the token endpoint holds its lock.
    return hashlib.sha256(client_secret.encode()).hexdigest()


class Validator(OAuth2Validator):  # type: ignore[misc]
    def _check_secret(self, provided_secret: str, stored_secret: str) -> bool:
        return constant_time_compare(digest(provided_secret), stored_secret)

    def _load_application(self, client_id: str | None, request: Any) -> Any:
        # Basic credentials can smuggle in a NUL byte, which PostgreSQL refuses with an error.
        return None if "\0" in (client_id or "") else super()._load_application(client_id, request)
