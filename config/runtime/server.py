"""The web server."""

import resource
import socket
from argparse import ArgumentParser
from contextlib import suppress

import uvicorn
from django.conf import settings
from django.core.management.base import CommandError


def add_address_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="default: 127.0.0.1")
    parser.add_argument("--port", type=int, default=8000, help="default: 8000")


def listen(host: str, port: int) -> socket.socket:
    """Take the port at once, so that a busy one is reported before anything else starts."""
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((host, port))
    except (OSError, OverflowError) as error:
        listener.close()
        raise CommandError(f"Cannot listen on {host} port {port}: {error}") from None
    return listener


class _Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        from core.hub import hub

        hub.close()
        await super().shutdown(sockets)


def run_web(listener: socket.socket) -> None:
    # Each waiting client is an open socket.
    with suppress(ValueError, OSError):
        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    config = uvicorn.Config(
        "config.asgi:application",
        lifespan="on",
        ws="none",
        log_config=None,
        access_log=False,
        server_header=False,
        forwarded_allow_ips=settings.TRUSTED_PROXIES,
        timeout_keep_alive=65,
        timeout_graceful_shutdown=15,
    )
    _Server(config).run([listener])
