"""The life of an account."""

import re
import unicodedata

from django.contrib.auth import authenticate, password_validation
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.utils import timezone
from oauth2_provider.models import Application

from accounts.models import IdempotentRequest, Token, User, username_key
from accounts.oauth import consents
from accounts.signals import account_closed
from core.ids import new_id
from core.problems import INVALID_REQUEST, Code

USERNAME_TAKEN = Code("username_taken", 409, "Somebody has this username.")
WEAK_PASSWORD = Code("weak_password", 400, "The password is too short or too common.")
INVALID_CREDENTIALS = Code("invalid_credentials", 401, "The username or password is wrong.")
WRONG_PASSWORD = Code("wrong_password", 403, "The current password is wrong.")
NOT_A_GUEST = Code("not_a_guest", 409, "The account has a username and password already.")
GUEST_ACCOUNT = Code("guest_account", 409, "A guest must upgrade before doing this.")

MAX_PASSWORD = 256

_USERNAME = re.compile(r"\w[\w.-]{1,29}")
_RESERVED = ("guest-", "deleted-")


def _set_username(user: User, typed: str) -> None:
    username = unicodedata.normalize("NFKC", typed.strip())
    if not _USERNAME.fullmatch(username):
        raise INVALID_REQUEST(
            "`username` takes 2 to 30 letters, digits and underscores, with dots or hyphens "
            "after the first."
        )
    if username_key(username).startswith(_RESERVED):
        raise INVALID_REQUEST("`username` may not begin with `guest-` or `deleted-`.")
    user.username = username


def set_password(user: User, password: str) -> None:
    try:
        password_validation.validate_password(password, user)
    except ValidationError as error:
        raise WEAK_PASSWORD(" ".join(error.messages)) from None
    user.set_password(password)


def _save_named(user: User, fields: list[str] | None = None) -> User:
    try:
        with transaction.atomic():
            user.save(update_fields=fields and ["username", "username_key", *fields])
    except IntegrityError:
        raise USERNAME_TAKEN(f"The username {user.username} is taken.") from None
    return user


def register(username: str, password: str) -> User:
    user = User()
    _set_username(user, username)
    set_password(user, password)
    return _save_named(user)


def create_guest() -> User:
    while True:
        try:
            with transaction.atomic():
                return User.objects.create_user(f"guest-{new_id()[:6]}", is_guest=True)
        except IntegrityError:
            continue


def log_in(username: str, password: str) -> User:
    user = authenticate(username=username, password=password)
    if user is None:
        raise INVALID_CREDENTIALS("No active account has this username and password.")
    return user


def upgrade(user: User, username: str, password: str) -> None:
    if not user.is_guest:
        if user.username_key == username_key(username) and user.check_password(password):
            return  # A retry.
        raise NOT_A_GUEST("This account is not a guest.")
    _set_username(user, username)
    set_password(user, password)
    user.is_guest = False
    _save_named(user, ["password", "is_guest"])


def rename(user: User, username: str) -> None:
    if user.is_guest:
        raise GUEST_ACCOUNT("A guest chooses a name through /me/upgrade.")
    _set_username(user, username)
    _save_named(user, ["username"])


def change_password(user: User, current: str, new: str, keep: Token | None) -> None:
    """Sign out every other device too, in case the old password was known."""
    if user.is_guest:
        raise GUEST_ACCOUNT("A guest chooses a password through /me/upgrade.")
    if not user.check_password(current):
        raise WRONG_PASSWORD("`current_password` is not this account's password.")
    set_password(user, new)
    # Whoever knew it may also have asked for an address of their own, to reset it by.
    user.unconfirmed_email = ""
    with transaction.atomic():
        user.save(update_fields=["password", "unconfirmed_email"])
        user.tokens.filter(kind=Token.Kind.DEVICE).exclude(pk=keep and keep.pk).delete()


def revoke_all(user: User) -> None:
    """Revoke every device, personal and OAuth token."""
    with transaction.atomic():
        consents.revoke(user)
        user.tokens.all().delete()


def close(user: User) -> None:
    """Erase all that is personal. A nameless row stays, so that others' matches stay whole."""
    # Matches are given up one transaction at a time, and before the tokens go, so that a
    # request that dies halfway can be sent again.
    account_closed.send(User, user=user)
    with transaction.atomic():
        User(
            id=user.id,
            username=f"deleted-{user.id[:10]}",
            password="!",
            is_active=False,
            created_at=user.created_at,
            closed_at=timezone.now(),
        ).save(force_update=True)
        revoke_all(user)
        Application.objects.filter(user=user).delete()
        user.letters.all().delete()
        user.groups.clear()
        user.user_permissions.clear()
        IdempotentRequest.objects.filter(user=user).delete()
