from tests.support.quick_passwords import *  # noqa: F403

ROOT_URLCONF = "tests.config.crowded_urls"
