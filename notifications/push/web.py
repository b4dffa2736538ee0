"""Web Push: the request of RFC 8030, the encryption of RFC 8291 and the signature of RFC 8292."""

import re
import time
from email.utils import parseaddr
from functools import lru_cache
from typing import cast

import http_ece
import msgspec
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.conf import settings
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode
from jwcrypto import jwk, jwt
from urllib3.util import parse_url

from core.retries import Outcome
from notifications import guard, posting
from notifications.models import Subscription, VapidKey
from notifications.push.composing import Message

# Apple asks that a signature be kept for an hour or more, and refuses one that lasts over a day.
SIGN_EVERY_SECONDS = 6 * 3600

# Names that nobody can be reached at. Apple refuses every push whose contact is on one.
_NOT_REAL = re.compile(
    r"[^.]*|[\d.]+|\[.*|(.*\.)?(localhost|local|test|invalid|example|example\.(com|net|org))"
)


def _secret() -> int:
    """It is generated into the database, so every process has the same one, and so has a backup."""
    return settings.VAPID_SECRET or int(VapidKey.objects.get_or_create(pk=1)[0].secret, 16)


def _public_text(key: ec.EllipticCurvePrivateKey) -> str:
    point = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_base64_encode(point)


def public_key() -> str:
    return _public_text(ec.derive_private_key(_secret(), ec.SECP256R1()))


def is_real(contact: str) -> bool:
    host = contact.rpartition("@")[2] if contact.startswith("mailto:") else parse_url(contact).host
    return not _NOT_REAL.fullmatch((host or "").lower())


def contact(site: str) -> str:
    """Whom a push service can reach about us. `site` is where the device subscribed."""
    if settings.VAPID_CONTACT:
        return str(settings.VAPID_CONTACT)
    sites = [each for each in (settings.PUBLIC_URL, site) if each.startswith("https://")]
    # Mozilla wants a contact even if there is no real one, as on a developer's own machine.
    known = [*sites, f"mailto:{parseaddr(settings.DEFAULT_FROM_EMAIL)[1]}"]
    return next(filter(is_real, known), known[0])


def _origin(endpoint: str) -> str:
    to = guard.target(endpoint)
    host = f"[{to.host}]" if ":" in to.host else to.host
    scheme, usual_port = ("https", 443) if to.secure else ("http", 80)
    return f"{scheme}://{host}" if to.port == usual_port else f"{scheme}://{host}:{to.port}"


@lru_cache(maxsize=64)
def _authorization(secret: int, audience: str, subject: str, period: int) -> str:
    key = ec.derive_private_key(secret, ec.SECP256R1())
    claims = {"aud": audience, "sub": subject, "exp": (period + 2) * SIGN_EVERY_SECONDS}
    token = jwt.JWT({"typ": "JWT", "alg": "ES256"}, claims)
    token.make_signed_token(jwk.JWK.from_pyca(key))
    return f"vapid t={token.serialize()}, k={_public_text(key)}"


def encrypt(content: bytes, p256dh: str, auth: str) -> bytes:
    """Only the device can read it. Each push has a salt and a key pair of its own."""
    return cast(
        bytes,
        http_ece.encrypt(
            content,
            private_key=ec.generate_private_key(ec.SECP256R1()),
            dh=urlsafe_base64_decode(p256dh),
            auth_secret=urlsafe_base64_decode(auth),
        ),
    )


def send(subscription: Subscription, message: Message) -> Outcome:
    try:
        audience = _origin(subscription.address)
    except guard.Refused as refusal:
        return Outcome(None, str(refusal), permanent=True)
    period, subject = int(time.time()) // SIGN_EVERY_SECONDS, contact(subscription.site)
    headers = {
        "Authorization": _authorization(_secret(), audience, subject, period),
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(message.seconds_to_live),
        "Topic": message.topic,
        "Urgency": "high" if message.urgent else "normal",
    }
    body = encrypt(msgspec.json.encode(message.payload), subscription.p256dh, subscription.auth)
    outcome = posting.post(subscription.address, headers, body)
    status = outcome.status or 0
    if status in (401, 403):
        advice = (
            "Was the VAPID key changed?" if is_real(subject) else "Set TURNKEEPER_VAPID_CONTACT."
        )
        error = f"The push service refused our signature with {status}. {advice}"
        outcome = outcome._replace(error=error)
    return outcome._replace(
        gone=status in (404, 410), permanent=300 <= status < 500 and status not in (408, 429)
    )
