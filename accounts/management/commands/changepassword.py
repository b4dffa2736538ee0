import getpass
from typing import Any

from django.contrib.auth.management.commands import changepassword
from django.core.management import CommandError

from accounts import services
from accounts.models import User


class Command(changepassword.Command):
    help = "Set a user's password, and revoke all of their tokens as a reset by mail does."

    def handle(self, *args: Any, **options: Any) -> str:
        typed = options["username"] or getpass.getuser()
        user = User.objects.named(typed)
        if user is None:
            raise CommandError(f"There is no user called {typed!r}.")
        done = super().handle(*args, **options | {"username": user.username})
        services.revoke_all(user)
        return f"{done}. All of their devices and apps are signed out."
