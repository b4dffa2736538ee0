"""How django-oauth-toolkit checks a client, a code and a refresh."""

import hashlib
from typing import Any

from django.utils.crypto import constant_time_compare
from oauth2_provider.models import RefreshToken
from oauth2_provider.oauth2_validators import OAuth2Validator

from accounts.oauth.consents import proof
from accounts.oauth.models import Consent, TokenFamily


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

    def validate_code(
        self, client_id: str, code: str, client: Any, request: Any, *args: Any, **kwargs: Any
    ) -> bool:
        # Two parties have had this code, so its tokens may be a thief's (RFC 6749, 4.1.2). The
        # verifier must fit too, or anybody who has seen an old code could sign its user out.
        spent = TokenFamily.objects.filter(proof=proof(code, request.code_verifier))
        for family in spent.filter(consent__app=client):
            RefreshToken.revoke_family(family.id)
        return bool(super().validate_code(client_id, code, client, request, *args, **kwargs))

    def _create_refresh_token(
        self, request: Any, secret: str, access_token: Any, previous: Any
    ) -> Any:
        token = super()._create_refresh_token(request, secret, access_token, previous)
        if previous is None:
            _family_of(token, proof(request.code, request.code_verifier))
        return token

    def get_original_scopes(
        self, refresh_token: str, request: Any, *args: Any, **kwargs: Any
    ) -> str:
        """The toolkit gives those of the latest access token, which a refresh may have narrowed."""
        return _family_of(request.refresh_token_instance).scope


def _family_of(token: RefreshToken, spent: str = "") -> TokenFamily:
    """Tokens from release 1.0 get theirs at their next refresh."""
    consent, _ = Consent.objects.get_or_create(user_id=token.user_id, app_id=token.application_id)
    first = {"consent": consent, "scope": token.access_token.scope, "proof": spent}
    return TokenFamily.objects.get_or_create(id=token.token_family, defaults=first)[0]
