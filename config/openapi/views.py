"""Serves the document."""

from functools import cache
from threading import Lock
from typing import Any

from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.views import SpectacularAPIView
from rest_framework.request import Request
from rest_framework.response import Response

from config.openapi.unions import with_typed_unions
from core.problems import INVALID_REQUEST

# drf-spectacular fails if two threads of a new process build their first documents together.
_building = Lock()


@cache
def document(typed_unions: bool = False) -> dict[str, Any]:
    """Built once, since anybody may ask for it."""
    if typed_unions:
        return with_typed_unions(document())
    schema: dict[str, Any] = SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
    return schema


class SchemaView(SpectacularAPIView):
    def get(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        unions = request.query_params.get("unions")
        if unions not in (None, "typed"):
            raise INVALID_REQUEST("`unions` is `typed`, or left out.")
        with _building:
            found = document(typed_unions=True) if unions else document()
        # A generated client then calls the server that it was generated from.
        return Response(found | {"servers": [{"url": request.build_absolute_uri("/")[:-1]}]})
