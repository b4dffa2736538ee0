"""Whether this process is alive, and whether it can serve."""

from django.db import DatabaseError, InterfaceError, connection
from django.db.migrations.executor import MigrationExecutor
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.csrf import csrf_exempt

from config.errors import RETRY_SOON
from core.problems import UNAVAILABLE

_migrated = False


@csrf_exempt
def alive(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"status": "alive"})


@csrf_exempt
def ready(request: HttpRequest) -> HttpResponse:
    """Redis is left out on purpose: moves succeed without it."""
    global _migrated
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
        if not _migrated:
            executor = MigrationExecutor(connection)
            _migrated = not executor.migration_plan(executor.loader.graph.leaf_nodes())
    except (DatabaseError, InterfaceError):
        return UNAVAILABLE("The database is unavailable.", RETRY_SOON).response()
    if not _migrated:
        return UNAVAILABLE("The database needs `turnkeeper migrate`.").response()
    return JsonResponse({"status": "ready"})
