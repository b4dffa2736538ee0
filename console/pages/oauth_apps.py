"""The OAuth apps that users have registered."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.html import format_html
from oauth2_provider.models import Application

from accounts.oauth.models import Consent
from console import finding, oauth_apps, wording
from console.orders import Order
from console.pages import forms
from console.pages.base import Section, View, ask, staff_of
from console.rights import Right


class Apps(Section):
    right = Right.MANAGE_APPS
    heading = "OAuth apps"

    ordering = ["-id"]
    list_display = ["name", "owner", "client_id", "redirect_uris", "registered", "removal"]
    list_display_links = None
    list_select_related = ["user"]
    search_fields = ["name"]
    search_help_text = "A part of an app's name, its client id, or its owner's whole username."

    def routes(self) -> dict[str, tuple[str, View]]:
        return {"delete": ("<int:object_id>/delete/", self.remove)}

    def search(self, rows: QuerySet[Application], text: str) -> QuerySet[Application]:
        return rows & finding.apps(text)

    def owner(self, app: Application) -> str:
        return str(app.user.shown_name)

    def registered(self, app: Application) -> str:
        return wording.ago(app.created)

    @admin.display(description="")
    def removal(self, app: Application) -> str:
        return format_html('<a href="{}">Delete</a>', self.url("delete", app.pk))

    def remove(self, request: HttpRequest, object_id: int) -> HttpResponse:
        app = oauth_apps.find(pk=object_id)

        def act(data: dict[str, Any]) -> str:
            oauth_apps.delete(app, Order(staff_of(request), data["reason"]))
            return f"{app.name} is deleted."

        users = wording.counted(Consent.objects.filter(app=app).count(), "account")
        return ask(
            request,
            forms.ReasonForm,
            act,
            back=self.url("changelist"),
            title="Delete the app",
            subtitle=f"{app.name}, which has access to {users}",
            explanation="Its tokens stop working, and the webhooks that it made are deleted.",
            grave=True,
        )
