"""The family trees of processes that a test started."""

import os
import signal
import subprocess
from contextlib import contextmanager, suppress


def _living():
    """The parent of each process, by id. A zombie is dead, and only waits to be collected."""
    table = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,stat="], text=True)
    rows = (line.split() for line in table.splitlines())
    return {int(pid): int(parent) for pid, parent, state in rows if not state.startswith("Z")}


def children(pid):
    return sorted(child for child, parent in _living().items() if parent == pid)


def descendants(pid):
    parents, found = _living(), [pid]
    for ancestor in found:
        found += [child for child, parent in parents.items() if parent == ancestor]
    return found[1:]


def all_gone(pids):
    return not _living().keys() & set(pids)


@contextmanager
def frozen(process):
    """Stop a server and its children. Their sockets stay open, and nothing answers."""
    process.send_signal(signal.SIGSTOP)
    family = descendants(process.pid)
    try:
        send(family, signal.SIGSTOP)
        yield
    finally:
        send([*family, process.pid], signal.SIGCONT)


def send(pids, number):
    for pid in pids:
        with suppress(ProcessLookupError):
            os.kill(pid, number)
