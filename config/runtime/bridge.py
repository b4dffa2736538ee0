"""The ASGI application: Django on a few threads, with waiting done outside it.

Django's own ASGI handler keeps a thread for each open request, and is slower than its WSGI
handler. So requests are read here, run through WSGI on a small pool, and parked here whenever
a view says that it has nothing new yet. A slow or waiting client costs a socket and no more.
"""

import asyncio
import gc
import traceback
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from importlib import import_module

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler

from config.runtime import availability, logs, wsgi
from config.runtime.wsgi import Message, Reply
from core.hub import WAITER, Waiter, hub
from games.live import listeners

Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

_django = WSGIHandler()
_threads = ThreadPoolExecutor(settings.WEB_THREADS, thread_name_prefix="django")


async def application(scope: Message, receive: Receive, send: Send) -> None:
    match scope["type"]:
        case "http":
            if received := await _read_body(scope, receive):
                status, headers, body = await _answer(scope, *received, receive)
                await send({"type": "http.response.start", "status": status, "headers": headers})
                await send({"type": "http.response.body", "body": body})
        case "lifespan":
            await _live(receive, send)
        case "websocket":
            await receive()
            await send({"type": "websocket.close"})
        case other:
            raise ValueError(f"Turnkeeper does not speak {other}")


async def _live(receive: Receive, send: Send) -> None:
    await receive()
    with ExitStack() as running:
        try:
            _spare_the_collector()
            running.enter_context(listeners.listening())
            running.enter_context(availability.available())
        except Exception:
            # If we raised, the server would take us for an application with no start-up, and serve.
            cause = logs.scrub(traceback.format_exc())
            await send({"type": "lifespan.startup.failed", "message": cause})
            return
        await send({"type": "lifespan.startup.complete"})
        await receive()
    await send({"type": "lifespan.shutdown.complete"})


def _spare_the_collector() -> None:
    """Load all code now, so that garbage collections never walk through it again."""
    import_module(settings.ROOT_URLCONF)
    gc.collect()
    gc.freeze()


async def _read_body(scope: Message, receive: Receive) -> tuple[bytes, int] | None:
    """The body and its length. Past the limit only the length is kept, for Django to refuse."""
    for name, value in scope["headers"]:
        if name.lower() == b"content-length" and int(value) > 16 * settings.MAX_UPLOAD_BYTES:
            return b"", int(value)
    # A merely large body is read and dropped: most clients cannot hear a refusal while sending.
    chunks, length, more = [], 0, True
    while more and length <= 16 * settings.MAX_UPLOAD_BYTES:
        message = await receive()
        if message["type"] == "http.disconnect":
            return None
        chunk = message.get("body", b"")
        length += len(chunk)
        if length <= settings.MAX_UPLOAD_BYTES:
            chunks.append(chunk)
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
    return wsgi.call(_django, wsgi.environ_of(scope, body, length) | {WAITER: waiter})
