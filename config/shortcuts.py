"""Stock middleware that stands aside for the requests that have no use for it, such as moves."""

from typing import Any

from corsheaders.middleware import CorsMiddleware
from django.contrib.auth.middleware import AuthenticationMiddleware
from django.contrib.messages.middleware import MessageMiddleware
from django.http import HttpRequest
from django.utils.cache import patch_vary_headers
from django.utils.deprecation import MiddlewareMixin


class _ForPages(MiddlewareMixin):
    """The API knows its users by their tokens alone."""

    def __call__(self, request: HttpRequest) -> Any:
        if request.path_info.startswith("/api/v1/"):
            return self.get_response(request)
        return super().__call__(request)


class SignedInUser(_ForPages, AuthenticationMiddleware):
    pass


class Messages(_ForPages, MessageMiddleware):
    pass


class Cors(CorsMiddleware):
    def add_response_headers(self, request: HttpRequest, response: Any) -> Any:
        # The library would parse all headers just to find that this one is missing.
        if "HTTP_ORIGIN" in request.META:
            return super().add_response_headers(request, response)
        if self.is_enabled(request):
            patch_vary_headers(response, ["origin"])
        return response
