"""Accounts."""

from typing import Any

from accounts.models import User
from console import finding, moderation, rights
from console.api import inputs, shapes
from console.api.base import StaffEndpoint, staff_operation
from console.errors import INVALID_ORDER
from console.orders import Order
from console.rights import Right
from core.paging import page
from games.api.vacation import Vacation


def _facts(user: User) -> dict[str, Any]:
    names = ("id", "username", "is_bot", "is_guest", "is_staff", "is_superuser", "created_at")
    return {name: getattr(user, name) for name in names} | {"status": moderation.status_of(user)}


def _show(user: User) -> shapes.ManagedUserDetail:
    held = [right.value for right in rights.granted_to(user)]
    return shapes.ManagedUserDetail(**_facts(user), rights=held, vacation=Vacation.of(user))


class Moderating(StaffEndpoint):
    right = Right.MANAGE_USERS


class Users(Moderating):
    @staff_operation("list_users")
    def get(self, query: inputs.UserSearch) -> shapes.ManagedUserPage:
        """Find users"""
        users = finding.users(query.search) if query.search else User.objects.all()
        found, following = page(self.request, query, users, "username_key")
        return shapes.ManagedUserPage([shapes.ManagedUser(**_facts(u)) for u in found], following)


class OneUser(Moderating):
    @staff_operation("get_user")
    def get(self, user_id: str) -> shapes.ManagedUserDetail:
        """A user, with their staff rights and vacation"""
        return _show(moderation.find(user_id))


class Suspend(Moderating):
    @staff_operation("suspend_user", errors=[INVALID_ORDER])
    def post(self, user_id: str, body: inputs.StaffRequest) -> shapes.ManagedUserDetail:
        """Suspend a user

        Their tokens and logins stop working. Their matches go on, under their clocks.
        """
        return _show(moderation.suspend(user_id, Order(self.user, body.reason)))


class Reinstate(Moderating):
    @staff_operation("reinstate_user", errors=[INVALID_ORDER])
    def post(self, user_id: str, body: inputs.StaffRequest) -> shapes.ManagedUserDetail:
        """End a suspension"""
        return _show(moderation.reinstate(user_id, Order(self.user, body.reason)))


class RevokeTokens(Moderating):
    @staff_operation("revoke_tokens", errors=[INVALID_ORDER])
    def post(self, user_id: str, body: inputs.StaffRequest) -> shapes.ManagedUserDetail:
        """Revoke a user's device, personal and OAuth tokens

        A guest has no password, and so loses the account.
        """
        return _show(moderation.revoke_tokens(user_id, Order(self.user, body.reason)))


class GrantVacation(Moderating):
    @staff_operation("grant_vacation", idempotent=True, errors=[INVALID_ORDER])
    def post(self, user_id: str, body: inputs.VacationGrantRequest) -> shapes.ManagedUserDetail:
        """Give a user more vacation days

        They last until the allowance renews. Only the user can start a vacation.
        """
        return _show(moderation.grant_vacation(user_id, Order(self.user, body.reason), body.days))


class Rights(Moderating):
    @staff_operation("set_rights", errors=[INVALID_ORDER])
    def put(self, user_id: str, body: inputs.RightsRequest) -> shapes.ManagedUserDetail:
        """Set a user's staff rights

        For superusers only.
        """
        return _show(moderation.set_rights(user_id, Order(self.user, body.reason), body.rights))
