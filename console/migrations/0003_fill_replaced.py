import re
from typing import Any

from django.db import migrations


def fill_replaced(apps: Any, schema_editor: Any) -> None:
    """Release 1.0 named the replaced player only by an id in the summary."""
    entries = apps.get_model("console", "AuditEntry").objects
    for entry_id, summary in entries.filter(action="hand_over").values_list("id", "summary"):
        if held := re.search(r"It was held by the user (\w+)\.", summary):
            entries.filter(pk=entry_id).update(replaced=held[1])


class Migration(migrations.Migration):
    dependencies = [("console", "0002_replaced_players_and_new_rights")]

    operations = [migrations.RunPython(fill_replaced, migrations.RunPython.noop)]
