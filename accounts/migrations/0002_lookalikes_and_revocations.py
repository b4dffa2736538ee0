from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0001_initial")]

    operations = [
        *(
            migrations.AddField(
                "user", name, models.TextField(default="", editable=False), preserve_default=False
            )
            for name in ("username_skeleton", "username_written_skeleton")
        ),
        migrations.AddField(
            "user", "lookalike_number", models.PositiveIntegerField(default=0, editable=False)
        ),
        migrations.AddField(
            "user",
            "is_bot",
            models.BooleanField(default=False, help_text="A program plays with this account."),
        ),
        migrations.AddField(
            "user",
            "revocations",
            models.PositiveIntegerField(default=0, help_text="Each ends browsers' sessions."),
        ),
        migrations.AddField(
            "user",
            "email_changes",
            models.PositiveIntegerField(default=0, help_text="Each ends mailed links."),
        ),
        migrations.AddField(
            "idempotentrequest",
            "scopes",
            models.TextField(blank=True, help_text="Those of the token that asked."),
        ),
        migrations.AddField(
            "idempotentrequest",
            "app_id",
            models.BigIntegerField(null=True, help_text="The OAuth app that asked, if one did."),
        ),
        migrations.AddField("idempotentrequest", "location", models.TextField(blank=True)),
    ]
