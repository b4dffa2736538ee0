"""Checks on the address and size of every request."""

from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import DisallowedHost, MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse

from core.problems import BODY_TOO_LARGE, INVALID_REQUEST

Handler = Callable[[HttpRequest], HttpResponse]

# Probes address a process by whatever name the orchestrator gave it.
PROBES = ("/healthz", "/readyz", "/metrics")


def check_proxy(get_response: Handler) -> Handler:
    """Behind a proxy that is not trusted, the redirect to HTTPS would go round for ever."""
    if not settings.SECURE_SSL_REDIRECT:
        raise MiddlewareNotUsed

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.META.get("HTTP_X_FORWARDED_PROTO") == "https" and not request.is_secure():
            return INVALID_REQUEST(
                f"The proxy at {request.META.get('REMOTE_ADDR')} is not in the server's "
                "TURNKEEPER_TRUSTED_PROXIES."
            ).response()
        return get_response(request)

    return middleware


def check_address(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        path = request.path_info
        if path.startswith(("/api/", *PROBES)):
            request.path_info = path = path.rstrip("/")
        if "\0" in path or "%00" in request.META.get("QUERY_STRING", ""):
            return INVALID_REQUEST("The address holds a NUL byte.").response()
        if int(request.META.get("CONTENT_LENGTH") or 0) > settings.MAX_UPLOAD_BYTES:
            limit = settings.MAX_BODY_BYTES
            return BODY_TOO_LARGE(f"The body is over the limit of {limit} bytes.").response()
        if path not in PROBES:
            try:
                request.get_host()
            except DisallowedHost:
                detail = "This host name is not in the server's TURNKEEPER_ALLOWED_HOSTS."
                return INVALID_REQUEST(detail).response()
        return get_response(request)

    return middleware
