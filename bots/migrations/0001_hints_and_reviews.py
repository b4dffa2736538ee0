import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("games", "0008_secrets_shown"),
    ]

    operations = [
        migrations.CreateModel(
            name="Hint",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "due_at",
                    models.DateTimeField(
                        default=django.utils.timezone.now,
                        help_text="Its place in the queue, or a worker's lease.",
                        null=True,
                    ),
                ),
                ("failed", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("prompt", models.CharField(max_length=64)),
                ("advice", models.TextField(editable=False, null=True)),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.match",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "indexes": [
                    models.Index(
                        models.F("due_at"),
                        condition=models.Q(("due_at__isnull", False)),
                        name="hint_due",
                    )
                ],
                "constraints": [
                    models.UniqueConstraint(
                        models.F("match"), models.F("prompt"), name="one_hint_a_prompt"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Review",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "due_at",
                    models.DateTimeField(
                        default=django.utils.timezone.now,
                        help_text="Its place in the queue, or a worker's lease.",
                        null=True,
                    ),
                ),
                ("failed", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "finished_at",
                    models.DateTimeField(help_text="Which end it is of: a rollback gives another."),
                ),
                (
                    "asker",
                    models.CharField(
                        help_text="The id of the user who asked first.", max_length=32
                    ),
                ),
                ("verdicts", models.TextField(editable=False)),
                ("progress", models.FloatField(default=0)),
                ("findings", models.TextField(editable=False, null=True)),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.match",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "indexes": [
                    models.Index(
                        models.F("due_at"),
                        condition=models.Q(("due_at__isnull", False)),
                        name="review_due",
                    )
                ],
                "constraints": [
                    models.UniqueConstraint(
                        models.F("match"), models.F("finished_at"), name="one_review_an_end"
                    )
                ],
            },
        ),
    ]
