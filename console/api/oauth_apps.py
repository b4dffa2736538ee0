"""Everybody's OAuth apps."""

from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType, structs
from oauth2_provider.models import Application

from accounts.api.shapes import User
from accounts.oauth.shapes import App
from console import finding, oauth_apps
from console.api.base import StaffEndpoint, staff_operation
from console.api.inputs import StaffRequest
from console.orders import Order
from console.rights import Right
from core.paging import PageQuery, page
from games.api.inputs import Id


class AppSearch(PageQuery):
    search: (
        Annotated[Id, Meta(description="A part of its name, its client id or its owner's name.")]
        | UnsetType
    ) = UNSET


class ManagedApp(App):
    """An OAuth app, as staff see it."""

    owner: User


class ManagedAppPage(Struct):
    results: list[ManagedApp]
    next: str | None


class Overseeing(StaffEndpoint):
    right = Right.MANAGE_APPS


class Apps(Overseeing):
    @staff_operation("list_apps")
    def get(self, query: AppSearch) -> ManagedAppPage:
        """Find OAuth apps"""
        apps = finding.apps(query.search) if query.search else Application.objects.all()
        found, following = page(self.request, query, apps.select_related("user"), "-id")
        listed = [ManagedApp(**structs.asdict(App.of(a)), owner=User.of(a.user)) for a in found]
        return ManagedAppPage(listed, following)


class Delete(Overseeing):
    @staff_operation("delete_app", status=204)
    def post(self, client_id: str, body: StaffRequest) -> None:
        """Delete an OAuth app

        Its tokens and webhooks go with it, for every user.
        """
        oauth_apps.delete(oauth_apps.find(client_id=client_id), Order(self.user, body.reason))
