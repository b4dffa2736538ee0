from typing import Any

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


def mark_every_feed(apps: Any, schema_editor: Any) -> None:
    """Any of them may hold news that a webhook or the mail has yet to read."""
    apps.get_model("games", "Feed").objects.update(due_at=django.utils.timezone.now())


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="PostedNews",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("type", models.CharField(max_length=32)),
                ("user_ids", models.TextField(editable=False)),
                ("data", models.TextField(editable=False)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "verbose_name_plural": "posted news",
            },
        ),
        migrations.AddField(
            model_name="feed",
            name="due_at",
            field=models.DateTimeField(
                help_text="Set while followers have news to read.", null=True
            ),
        ),
        migrations.AddField(
            model_name="feeditem",
            name="data",
            field=models.TextField(editable=False, null=True),
        ),
        migrations.AlterField(
            model_name="feeditem",
            name="game",
            field=models.CharField(blank=True, max_length=40),
        ),
        migrations.AlterField(
            model_name="feeditem",
            name="match",
            field=models.ForeignKey(
                db_constraint=False,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to="games.match",
            ),
        ),
        migrations.AlterField(
            model_name="feeditem",
            name="status",
            field=models.CharField(
                blank=True,
                choices=[
                    ("lobby", "Lobby"),
                    ("active", "Active"),
                    ("paused", "Paused"),
                    ("finished", "Finished"),
                    ("cancelled", "Cancelled"),
                ],
                max_length=16,
            ),
        ),
        migrations.AlterField(
            model_name="feeditem",
            name="type",
            field=models.CharField(max_length=32),
        ),
        migrations.AlterField(
            model_name="feeditem",
            name="version",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AddIndex(
            model_name="feed",
            index=models.Index(
                models.F("due_at"), condition=models.Q(("due_at__isnull", False)), name="feed_due"
            ),
        ),
        migrations.AddField(
            model_name="postednews",
            name="match",
            field=models.ForeignKey(
                db_constraint=False,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to="games.match",
            ),
        ),
        migrations.RunPython(mark_every_feed, migrations.RunPython.noop),
    ]
