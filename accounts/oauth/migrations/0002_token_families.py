import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("oauth", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="TokenFamily",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        help_text="The refresh tokens' `token_family`.",
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                (
                    "scope",
                    models.TextField(
                        help_text="What the user allowed. A refresh may ask for less."
                    ),
                ),
                (
                    "proof",
                    models.CharField(
                        blank=True,
                        db_index=True,
                        help_text="A hash of the code and its verifier.",
                        max_length=64,
                    ),
                ),
                (
                    "consent",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="families",
                        to="oauth.consent",
                    ),
                ),
            ],
        ),
    ]
