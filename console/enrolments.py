"""Making and withdrawing enrolment links."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from accounts.models import Enrolment
from console import rights
from console.models import AuditEntry
from console.orders import Order
from console.rights import Right
from console.wording import counted
from core.problems import INVALID_REQUEST, NOT_FOUND

MAX_PLACES = 10_000
MAX_DAYS = 366
USUAL_DAYS = 14


def find(enrolment_id: str) -> Enrolment:
    enrolment = Enrolment.objects.filter(pk=enrolment_id).first()
    if enrolment is None:
        raise NOT_FOUND("There is no such enrolment link.")
    return enrolment


def make(name: str, places: int, days: int, order: Order) -> Enrolment:
    rights.require(order.staff, Right.ENROL_MEMBERS)
    if not name.strip():
        raise INVALID_REQUEST("Give the link a `name`.")
    with transaction.atomic():
        enrolment = Enrolment.objects.create(
            name=" ".join(name.split()), places=places, expires_at=timezone.now() + timedelta(days)
        )
        terms = f"{counted(places, 'person', 'people')} and {counted(days, 'day')}"
        summary = f"Made the enrolment link {enrolment.id}, for {terms}."
        order.record(AuditEntry.Action.MAKE_ENROLMENT, summary)
    return enrolment


def withdraw(enrolment_id: str, order: Order) -> Enrolment:
    """Those who have come in through it stay."""
    rights.require(order.staff, Right.ENROL_MEMBERS)
    with transaction.atomic():
        if Enrolment.objects.filter(pk=enrolment_id, withdrawn=False).update(withdrawn=True):
            summary = f"Withdrew the enrolment link {enrolment_id}."
            order.record(AuditEntry.Action.WITHDRAW_ENROLMENT, summary)
    return find(enrolment_id)
