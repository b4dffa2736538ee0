"""What the staff endpoints share."""

from collections.abc import Callable, Sequence
from typing import Any

from rest_framework.request import Request

from accounts.web.endpoint import Endpoint, Handler, operation
from console import rights
from console.rights import Right
from core.problems import FORBIDDEN, Code


def staff_operation(
    name: str, *, errors: Sequence[Code] = (), **more: Any
) -> Callable[[Handler], Handler]:
    return operation(f"admin_{name}", scope="admin", errors=[FORBIDDEN, *errors], **more)


class StaffEndpoint(Endpoint):
    tag = "admin"
    right: Right

    def check_permissions(self, request: Request) -> None:
        super().check_permissions(request)
        if self.operation_for(request.method or ""):
            rights.require(self.user, self.right)
