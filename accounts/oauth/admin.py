"""Staff can find and delete apps. The toolkit's own pages would also let them mint tokens."""

from importlib import import_module
from typing import Any

from django.apps import apps
from django.contrib import admin
from django.http import HttpRequest
from oauth2_provider.models import Application

import_module("oauth2_provider.admin")
for model in apps.get_app_config("oauth2_provider").get_models():
    if admin.site.is_registered(model):
        admin.site.unregister(model)


@admin.register(Application)
class AppAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    fields = ["name", "user", "client_id", "client_type", "redirect_uris", "created"]
    list_display = ["name", "user", "client_type", "created"]
    list_select_related = ["user"]
    search_fields = ["name", "client_id", "user__username"]
    view_on_site = False

    def lookup_allowed(self, lookup: str, value: Any, request: Any = None) -> bool:
        # Django allows any column, and `?client_secret__startswith=` would spell a hash out.
        return False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
