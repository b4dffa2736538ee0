"""The embedded Celery transport: kombu's folder of messages, made safe between processes."""

import time
import uuid
from pathlib import Path
from queue import Empty
from typing import Any

from kombu.transport import filesystem
from kombu.utils.json import dumps, loads

LONGEST_WAIT = 0.2


class Channel(filesystem.Channel):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.folder = Path(self.data_folder_in)
        self.control_folder.mkdir(parents=True, exist_ok=True)

    def _put(self, queue: str, payload: Any, **kwargs: Any) -> None:  # type: ignore[override]
        # kombu writes in place, so that a worker can pick up half a message and crash on it.
        draft = self.folder / f"{time.time_ns()}_{uuid.uuid4().hex}.draft"
        draft.write_text(dumps(payload))
        draft.rename(draft.with_suffix(f".{queue}.msg"))

    def _get(self, queue: str, timeout: float | None = None) -> Any:
        for path in sorted(self.folder.glob(f"*.{queue}.msg")):
            try:
                message = path.read_text()
                path.unlink()
                return loads(message)
            except (FileNotFoundError, ValueError):
                continue  # Another worker took it, or a power cut emptied it.
        raise Empty

    def _queue_bind(self, *args: Any) -> None:
        """Keep no routing table: every task is sent to its queue by name."""


class Transport(filesystem.Transport):
    Channel = Channel

    def drain_events(self, connection: Any, timeout: float | None = None) -> None:  # type: ignore[override]
        # A worker sits out two of these waits before it notices a signal to stop.
        super().drain_events(connection, min(timeout or LONGEST_WAIT, LONGEST_WAIT))
