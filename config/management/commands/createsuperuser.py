from django.contrib.auth.management.commands import createsuperuser
from django.core.management import call_command
from django.db import connection


class Command(createsuperuser.Command):
    help = "Create a superuser. A database that is still empty is migrated first."

    def check_migrations(self) -> None:
        if not connection.introspection.table_names():
            call_command("migrate", verbosity=0)
        super().check_migrations()
