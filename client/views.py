"""The player's page: a shell that knows no user and no match, and what makes it installable."""

import hashlib
import json
from functools import cache
from pathlib import Path, PurePosixPath

from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from accounts import club
from games.engines.registry import installed

STATIC = Path(__file__).parent / "static"

CONTENT_SECURITY_POLICY = "; ".join(
    [
        "default-src 'none'",
        "script-src 'self'",
        "style-src 'self'",
        "img-src 'self'",
        "connect-src 'self'",
        "manifest-src 'self'",
        "worker-src 'self'",
        "base-uri 'none'",
        "form-action 'none'",
        "frame-ancestors 'none'",
        # With these two, the browser refuses to parse any string as markup or script.
        "require-trusted-types-for 'script'",
        "trusted-types service-worker",
    ]
)


@cache
def _files() -> dict[str, Path]:
    """The page's own files, and those in the folder of each game's page module, by static path."""
    files = {file.relative_to(STATIC).as_posix(): file for file in sorted(STATIC.rglob("*.*"))}
    for plugin in installed().plugins.values():
        if plugin.page_module and (module := finders.find(plugin.page_module)):
            folder, prefix = Path(module).parent, PurePosixPath(plugin.page_module).parent
            for file in sorted(folder.rglob("*.*")):
                files[str(prefix / file.relative_to(folder).as_posix())] = file
    return {path: file for path, file in files.items() if file.is_file()}


@cache
def _urls(suffix: str = "") -> list[str]:
    return [static(path) for path in _files() if path.endswith(suffix)]


@cache
def _release() -> str:
    """Changes with any static file, so that browsers install the service worker afresh."""
    contents = b"".join(file.read_bytes() for file in _files().values())
    return hashlib.blake2s(contents, digest_size=8).hexdigest()


@require_safe
@cache_control(no_cache=True)
def page(request: HttpRequest) -> HttpResponse:
    # Naming every module up front saves a round trip for each level of imports.
    context = {"modules": _urls(".js"), "styles": _urls(".css"), "members_only": club.is_closed()}
    response = render(request, "client/page.html", context)
    response["Content-Security-Policy"] = CONTENT_SECURITY_POLICY
    return response


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """Served from the root, since a worker controls only the addresses below its own."""
    shell = json.dumps(["/", *_urls()])
    constants = f'const CACHE = "turnkeeper-{_release()}";\nconst SHELL = new Set({shell});\n'
    constants += f"const ICON = {json.dumps(static('client/icons/icon-192.png'))};\n"
    parts = [render_to_string(f"client/{name}-worker.js") for name in ("service", "push")]
    return HttpResponse("\n".join([constants, *parts]), "text/javascript")


@require_safe
@cache_control(no_cache=True)
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {
            "src": static(f"client/icons/icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    description = {
        "id": "/",
        "name": "Turnkeeper",
        "short_name": "Turnkeeper",
        "description": "Play Targi and Target Rich with friends or bots. Unofficial.",
        "start_url": "/",
        "display": "standalone",
        "background_color": "#f6ecd9",
        "theme_color": "#27306b",
        "icons": icons,
    }
    return JsonResponse(description, content_type="application/manifest+json")
