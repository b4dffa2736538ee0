"""A device that subscribes to a receiver on loopback, and reads what it is pushed."""

import json
import secrets

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils.http import urlsafe_base64_encode as encode


class Device:
    def __init__(self, receiver):
        self.receiver, self.path = receiver, f"/push/{secrets.token_hex(8)}"
        self.key, self.auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self.point = self.key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        keys = {"p256dh": encode(self.point), "auth": encode(self.auth)}
        self.body = {"kind": "web", "endpoint": receiver.url + self.path, "keys": keys}
        self.taken = 0

    def subscribe(self, player):
        self.id = player.post("/me/push", self.body)["id"]
        return self

    @property
    def requests(self):
        return [each for each in self.receiver.received if each.path == self.path]

    def take(self):
        """The payloads that have come since the last call."""
        fresh = self.requests[self.taken :]
        self.taken += len(fresh)
        return [json.loads(self.decrypt(each.body)) for each in fresh]

    def decrypt(self, body):
        """By RFC 8291, and not by the library that the server encrypts with."""
        salt, sender, record = body[:16], body[21:86], body[86:]
        theirs = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), sender)
        shared = self.key.exchange(ec.ECDH(), theirs)
        secret = HKDF(SHA256(), 32, self.auth, b"WebPush: info\0" + self.point + sender).derive(
            shared
        )
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        return AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0").removesuffix(b"\2")
