from typing import Any

from django.db import migrations

from accounts import names


def fill_skeletons(apps: Any, schema_editor: Any) -> None:
    """Of names that look alike, the oldest has the number 0 and each other one its own."""
    users = apps.get_model("accounts", "User").objects
    seen: set[tuple[str, str]] = set()
    lookalikes, rows = 0, []
    for user_id, username in users.order_by("created_at", "id").values_list("id", "username"):
        lower, written = names.skeleton(username), names.written_skeleton(username)
        both = {("lower", lower), ("written", written)}
        lookalikes += bool(both & seen)
        rows.append((lower, written, lookalikes if both & seen else 0, user_id))
        seen |= both
    with schema_editor.connection.cursor() as cursor:
        cursor.executemany(
            "UPDATE accounts_user SET username_skeleton = %s, username_written_skeleton = %s, "
            "lookalike_number = %s WHERE id = %s",
            rows,
        )


class Migration(migrations.Migration):
    dependencies = [("accounts", "0002_lookalikes_and_revocations")]

    operations = [migrations.RunPython(fill_skeletons, migrations.RunPython.noop)]
