import select
import threading
from functools import partial
from typing import Any

import psycopg
from django.db.backends.postgresql import base


def _wait_at_most(
    seconds: float, connection: psycopg.Connection[Any], *args: Any, **kwargs: Any
) -> Any:
    # A frozen server enforces no statement_timeout, and its kernel still answers keepalives.
    try:
        return psycopg.Connection.wait(connection, *args, **kwargs | {"timeout": seconds})
    except psycopg.OperationalError as error:
        if connection.pgconn.transaction_status != psycopg.pq.TransactionStatus.ACTIVE:
            raise
        connection.pgconn.finish()
        raise psycopg.OperationalError(f"No answer within {seconds:g} seconds") from error


class DatabaseWrapper(base.DatabaseWrapper):
    answer_seconds: float | None = None
    """Set by the commands that serve. A migration may take as long as it needs."""

    _silent = threading.Event()
    _probing = threading.Lock()

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if not self._silent.is_set():
            return self._connect(conn_params)
        # If every thread sat out the timeout, requests would queue behind them without end.
        if not self._probing.acquire(blocking=False):
            raise psycopg.OperationalError("The server did not answer the last attempt to connect")
        try:
            return self._connect(conn_params)
        finally:
            self._probing.release()

    def _connect(self, conn_params: dict[str, Any]) -> Any:
        try:
            connection = super().get_new_connection(conn_params)
        except psycopg.errors.ConnectionTimeout:
            self._silent.set()
            raise
        self._silent.clear()
        if self.answer_seconds:
            connection.wait = partial(_wait_at_most, self.answer_seconds, connection)
        return connection

    def close_if_health_check_failed(self) -> None:
        # A server that drops a connection says so, or closes the socket. One with nothing to
        # read is therefore sound, which saves each request Django's `SELECT 1`.
        if self.connection is not None and not (self.health_check_done or self.connection.closed):
            socket = select.poll()
            socket.register(self.connection.fileno(), select.POLLIN)
            self.health_check_done = not socket.poll(0)
        super().close_if_health_check_failed()
