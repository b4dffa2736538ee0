"""How django-oauth-toolkit checks a client."""

import hashlib

from django.utils.crypto import constant_time_compare
from oauth2_provider.oauth2_validators import OAuth2Validator


def digest(client_secret: str) -> str:
    # The secret has 256 random bits. A slow hash would add nothing, and would be worked out
    # while the token endpoint holds its lock.
    return hashlib.sha256(client_secret.encode()).hexdigest()


class Validator(OAuth2Validator):  # type: ignore[misc]
    def _check_secret(self, provided_secret: str, stored_secret: str) -> bool:
        return constant_time_compare(digest(provided_secret), stored_secret)
