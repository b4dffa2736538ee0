"""The product's settings, for a fuzzer that asks for random waits and sets many passwords."""

from tests.support.quick_passwords import *  # noqa: F403

MAX_WAIT_SECONDS = 0.02
