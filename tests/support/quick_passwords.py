"""The product's settings, for servers on which tests register many users. Argon2 is slow."""

from config.settings import *  # noqa: F403

PASSWORD_HASHERS = ["tests.support.quick_hasher.QuickHasher"]
