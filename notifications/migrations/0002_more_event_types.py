from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("notifications", "0001_initial"),
    ]

    operations = [
        migrations.AlterField(
            model_name="delivery",
            name="type",
            field=models.CharField(max_length=64),
        ),
        migrations.AlterField(
            model_name="webhook",
            name="events",
            field=models.TextField(blank=True, help_text="Empty for the five types about matches."),
        ),
    ]
