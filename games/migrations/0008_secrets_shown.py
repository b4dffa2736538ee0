from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0007_plans_vacations_and_outages"),
    ]

    operations = [
        migrations.AlterField(
            model_name="match",
            name="secret_shown",
            field=models.BooleanField(
                default=False, help_text="Whether it was ever exported, or its hidden cards shown."
            ),
        ),
    ]
