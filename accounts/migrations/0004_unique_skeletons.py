from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0003_fill_skeletons")]

    operations = [
        migrations.AddConstraint(
            "user",
            models.UniqueConstraint(fields=(column, "lookalike_number"), name=f"one_{column}"),
        )
        for column in ("username_skeleton", "username_written_skeleton")
    ]
