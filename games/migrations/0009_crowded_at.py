from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0008_secrets_shown"),
    ]

    operations = [
        migrations.AddField(
            model_name="uptime",
            name="crowded_at",
            field=models.DateTimeField(help_text="When moves were last seen to queue.", null=True),
        ),
    ]
