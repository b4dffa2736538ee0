"""What staff can do to an OAuth app."""

from typing import Any

from django.db import transaction
from oauth2_provider.models import Application

from accounts.oauth import clients
from console import rights
from console.models import AuditEntry
from console.orders import Order
from console.rights import Right
from core.problems import NOT_FOUND


def find(**which: Any) -> Application:
    app = Application.objects.select_related("user").filter(**which).first()
    if app is None:
        raise NOT_FOUND("There is no such app.")
    return app


def delete(app: Application, order: Order) -> None:
    rights.require(order.staff, Right.MANAGE_APPS)
    with transaction.atomic():
        if clients.delete(app):
            summary = f"Deleted the app “{app.name}”, with the client id {app.client_id}."
            order.record(AuditEntry.Action.DELETE_APP, summary, user=app.user)
