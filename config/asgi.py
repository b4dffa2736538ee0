"""The ASGI entry point: Django on a few threads, with waiting done outside it.

Django's own ASGI handler keeps a thread for each open request, and is slower than its WSGI
handler. So requests are read here, run through WSGI on a small pool, and parked here whenever
a view says that it has nothing new yet. A slow or waiting client costs a socket and no more.
"""

import asyncio
import gc
import io
import os
import re
import sys
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from typing import Any, NamedTuple

from django.conf import settings
from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
_django = get_wsgi_application()

from core.hub import WAITER, Waiter, hub  # noqa: E402
from games.live import listeners  # noqa: E402

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

_threads = ThreadPoolExecutor(settings.WEB_THREADS, thread_name_prefix="django")


class Reply(NamedTuple):
    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes


async def application(scope: Message, receive: Receive, send: Send) -> None:
    if scope["type"] == "lifespan":
        await receive()
        _spare_the_collector()
        with listeners.listening():
            await send({"type": "lifespan.startup.complete"})
            await receive()
        await send({"type": "lifespan.shutdown.complete"})
        return

    received = await _read_body(scope, receive)
    if received is None:
        return
    reply = await _answer(scope, *received, receive)
    await send({"type": "http.response.start", "status": reply.status, "headers": reply.headers})
    await send({"type": "http.response.body", "body": reply.body})


def _spare_the_collector() -> None:
    """Load all code now, so that garbage collections never walk through it again."""
    import_module(settings.ROOT_URLCONF)
    gc.collect()
    gc.freeze()


async def _read_body(scope: Message, receive: Receive) -> tuple[bytes, int] | None:
    """The body and its length. Past the limit only the length is kept, for Django to refuse."""
    for name, value in scope["headers"]:
        if name == b"content-length" and int(value) > 16 * settings.MAX_UPLOAD_BYTES:
            return b"", int(value)
    # A merely large body is read and dropped: most clients cannot hear a refusal while sending.
    chunks, length, more = [], 0, True
    while more and length <= 16 * settings.MAX_UPLOAD_BYTES:
        message = await receive()
        if message["type"] == "http.disconnect":
            return None
        length += len(message["body"])
        if length <= settings.MAX_UPLOAD_BYTES:
            chunks.append(message["body"])
        more = message.get("more_body", False)
    return b"".join(chunks), length


async def _answer(scope: Message, body: bytes, length: int, receive: Receive) -> Reply:
    loop = asyncio.get_running_loop()
    waiter = Waiter(loop)
    hung_up: asyncio.Future[Message] | None = None
    try:
        while True:
            reply = await loop.run_in_executor(_threads, _run_django, scope, body, length, waiter)
            if not waiter.wants_to_wait:
                return reply
            if hung_up is None:
                hung_up = asyncio.ensure_future(receive())
                hung_up.add_done_callback(lambda _: waiter.release())
            if not await waiter.wait():
                return reply
    finally:
        hub.forget(waiter)
        if hung_up is not None:
            hung_up.cancel()


def _run_django(scope: Message, body: bytes, length: int, waiter: Waiter) -> Reply:
    started: list[Any] = []

    def start_response(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
        started[:] = status, headers

    response = _django(_environ(scope, body, length) | {WAITER: waiter}, start_response)
    try:
        content = b"".join(response)
    finally:
        response.close()
    status = int(started[0][:3])
    headers = [
        (name.encode("latin-1"), value.strip().encode("latin-1"))
        for name, value in started[1]
        if name != "Content-Length" or scope["method"] == "HEAD"
    ]
    if status not in (204, 304) and scope["method"] != "HEAD":
        headers.append((b"Content-Length", b"%d" % len(content)))
    return Reply(status, headers, content)


def _environ(scope: Message, body: bytes, length: int) -> dict[str, Any]:
    host, port = scope.get("server") or ("localhost", 80)
    environ = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": scope["path"].encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": (scope.get("client") or ("",))[0],
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input": io.BytesIO(body),
        "wsgi.errors": sys.stderr,
    }
    for raw_name, raw_value in scope["headers"]:
        # In WSGI, X_Forwarded_For could pass for the X-Forwarded-For of a proxy.
        if b"_" not in raw_name:
            name = "HTTP_" + raw_name.decode("latin-1").upper().replace("-", "_")
            value = raw_value.decode("latin-1")
            joint = "; " if name == "HTTP_COOKIE" else ","
            environ[name] = environ[name] + joint + value if name in environ else value
    environ["CONTENT_TYPE"] = _plain_content_type(environ.pop("HTTP_CONTENT_TYPE", ""))
    environ["CONTENT_LENGTH"] = str(length)
    return environ


def _plain_content_type(header: str) -> str:
    """All text is UTF-8. Django would raise on an odd charset before any error handler runs."""
    boundary = re.search(r';\s*boundary=("[^";]*"|[^";]*)', header, re.IGNORECASE)
    return header.partition(";")[0] + (boundary[0] if boundary else "")
