"""The buttons on a row's page. Each leads to a form that asks for a reason."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse

from console.orders import Order
from console.pages import forms
from console.pages.base import ask, staff_of
from core.problems import NOT_FOUND


class Tool(NamedTuple):
    label: str
    explanation: str
    act: Callable[[str, Order, dict[str, Any]], object]
    """It is given the row's id, the order and the form's data."""
    done: str
    grave: bool = False
    form: type[forms.ReasonForm] = forms.ReasonForm


def use(
    request: HttpRequest, tools: Mapping[str, Tool], name: str, row_id: str, **page: Any
) -> HttpResponse:
    """Show the form of the tool with this name, or act on it."""
    if name not in tools:
        raise NOT_FOUND("There is no such page.")
    tool = tools[name]

    def act(data: dict[str, Any]) -> str:
        tool.act(row_id, Order(staff_of(request), data["reason"]), data)
        return tool.done

    page |= {"title": tool.label, "explanation": tool.explanation, "grave": tool.grave}
    return ask(request, tool.form, act, **page)
