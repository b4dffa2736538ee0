"""Settings under which a process believes that it is three days later."""

from datetime import UTC, datetime, timedelta

import time_machine

from config.settings import *  # noqa: F403

# A traveller's clock starts when it is first read, and all processes must agree on the time.
time_machine.travel(datetime.now(UTC) + timedelta(days=3)).start().time_ns()
