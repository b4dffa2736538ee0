"""The product's settings, for a fuzzer that asks for random waits and sets many passwords."""

from config.settings import *  # noqa: F403

MAX_WAIT_SECONDS = 0.02
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
