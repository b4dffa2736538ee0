from itertools import islice
from typing import Any

from django.db import migrations

from community.players.spelling import search_name


def fill(apps: Any, schema_editor: Any) -> None:
    Profile = apps.get_model("community", "Profile")
    users = apps.get_model("accounts", "User").objects.filter(is_guest=False, closed_at=None)
    names = users.values_list("id", "username").iterator()
    while batch := list(islice(names, 1000)):
        profiles = (Profile(user_id=key, search_name=search_name(name)) for key, name in batch)
        Profile.objects.bulk_create(profiles, ignore_conflicts=True)


class Migration(migrations.Migration):
    dependencies = [("community", "0002_players_ratings_and_seeks")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop, elidable=True)]
