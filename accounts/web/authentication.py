"""Finds the user behind a bearer token."""

from typing import NamedTuple

from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from accounts import tokens
from accounts.models import Token, User
from accounts.web.problems import UNAUTHENTICATED


class Credential(NamedTuple):
    scopes: frozenset[str]
    token: Token


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[User, Credential] | None:
        header = request.META.get("HTTP_AUTHORIZATION", "")
        if not header:
            return None
        scheme, _, secret = header.strip().partition(" ")
        if scheme.lower() != "bearer":
            raise UNAUTHENTICATED("Send the token as `Authorization: Bearer TOKEN`.")
        token = tokens.find(secret.strip())
        if token is None:
            raise UNAUTHENTICATED("This token is unknown, revoked or expired.")
        if not token.user.is_active:
            raise UNAUTHENTICATED("This account is suspended.")
        return token.user, Credential(frozenset(token.scopes.split()), token)
