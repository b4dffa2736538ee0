"""Chance, drawn from a match's secret.

Stored matches and exports replay through these functions, so their results must never change.
Each use of chance has its own label ("goods:2"), which makes it independent of all the others.
"""

import hashlib
import struct
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

SECRET_BYTES = 32


def _words(secret: bytes, label: str, count: int) -> tuple[int, ...]:
    # SHAKE is a sound keyed hash with the key as a prefix. At 64 bits a word, the bias that
    # a remainder adds is below 2**-50 for any deck.
    stream = hashlib.shake_256(secret + label.encode()).digest(8 * count)
    return struct.unpack(f">{count}Q", stream)


def below(secret: bytes, label: str, bound: int) -> int:
    """A number from 0 to `bound` - 1."""
    return _words(secret, label, 1)[0] % bound


def shuffled(secret: bytes, label: str, items: Sequence[T]) -> list[T]:
    deck = list(items)
    for place, word in enumerate(_words(secret, label, len(deck))):
        other = word % (place + 1)
        deck[place], deck[other] = deck[other], deck[place]
    return deck


def secret_from_seed(seed: str) -> bytes:
    """The secret of a sandbox match or an arena game, which are meant to repeat."""
    return hashlib.sha256(b"seed:" + seed.encode()).digest()


def secret_hash(secret: bytes) -> str:
    return hashlib.sha256(secret).hexdigest()
