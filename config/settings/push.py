"""Web Push and Firebase."""

import base64
import json
import re
from contextlib import suppress
from pathlib import Path

from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives.asymmetric import ec, rsa
from cryptography.hazmat.primitives.serialization import load_pem_private_key

from config.settings.environment import number, refuse, text

_UNREADABLE = (ValueError, TypeError, KeyError, AttributeError, OSError, UnsupportedAlgorithm)


def _vapid_secret() -> int:
    """The private key as a number, from either form in which the usual tools write it."""
    if not (given := text("TURNKEEPER_VAPID_KEY")):
        return 0
    with suppress(*_UNREADABLE):
        if given.startswith("-----"):
            key = load_pem_private_key(given.replace("\\n", "\n").encode(), None)
            if isinstance(key, ec.EllipticCurvePrivateKey) and key.curve.name == "secp256r1":
                return key.private_numbers().private_value
        elif len(raw := base64.urlsafe_b64decode(f"{given}==")) == 32:
            key = ec.derive_private_key(int.from_bytes(raw), ec.SECP256R1())
            return key.private_numbers().private_value
    return refuse(
        "TURNKEEPER_VAPID_KEY", "must be a private P-256 key: 32 bytes in base64url, or PEM."
    )


def _vapid_contact() -> str:
    given = text("TURNKEEPER_VAPID_CONTACT")
    if found := re.fullmatch(r"(?:mailto: *)?([^\s@:/<>]+@[^\s@<>]+)", given, re.IGNORECASE):
        return f"mailto:{found[1]}"
    if given and not re.fullmatch(r"https://[a-zA-Z0-9.-]+(:[0-9]{1,4})?(/\S*)?", given):
        refuse("TURNKEEPER_VAPID_CONTACT", "must be an email address or begin with https://.")
    return given


def _fcm_account() -> dict[str, str]:
    name = "TURNKEEPER_FCM_SERVICE_ACCOUNT"
    if not (given := text(name)):
        return {}
    with suppress(*_UNREADABLE):
        found = json.loads(given if given[0] == "{" else Path(given).expanduser().read_bytes())
        fields = ("project_id", "client_email", "private_key_id", "private_key", "token_uri")
        account = {field: found[field].strip() for field in fields}
        if isinstance(
            load_pem_private_key(account["private_key"].encode(), None), rsa.RSAPrivateKey
        ):
            return account
    return refuse(name, "must be the path of a service account's JSON key file, or its content.")


def _fcm_url() -> str:
    url = text("TURNKEEPER_FCM_URL", "https://fcm.googleapis.com").rstrip("/")
    if not re.fullmatch(r"https?://\S+", url):
        refuse("TURNKEEPER_FCM_URL", "must look like https://fcm.googleapis.com.")
    return url


PUSH_QUIET_SECONDS = number("TURNKEEPER_PUSH_QUIET_SECONDS", 5, least=0)
VAPID_SECRET = _vapid_secret()
VAPID_CONTACT = _vapid_contact()
FCM_ACCOUNT = _fcm_account()
FCM_URL = _fcm_url()
