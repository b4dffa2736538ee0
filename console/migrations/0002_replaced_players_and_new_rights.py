import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("console", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="auditentry",
            options={
                "default_permissions": (),
                "permissions": [
                    ("view_matches", "Find and watch matches, and read the overview"),
                    ("manage_matches", "Pause, extend, hand over, decide, cancel and roll back"),
                    ("see_hidden_cards", "See hands, face-down cards and the order of decks"),
                    ("manage_users", "Suspend users and revoke their tokens"),
                    ("manage_packs", "Check, upload and remove content packs"),
                    ("enrol_members", "Make and withdraw enrolment links"),
                    ("manage_apps", "Find and delete OAuth apps"),
                    ("view_webhooks", "Inspect webhooks and their deliveries"),
                    ("view_audit", "Read the audit log"),
                ],
                "verbose_name_plural": "audit log",
            },
        ),
        migrations.AddField(
            model_name="auditentry",
            name="replaced",
            field=models.ForeignKey(
                db_constraint=False,
                help_text="The player who lost their seat to `user`.",
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AlterField(
            model_name="auditentry",
            name="action",
            field=models.CharField(
                choices=[
                    ("pause", "Pause"),
                    ("resume", "Resume"),
                    ("extend", "Extend"),
                    ("hand_over", "Hand Over"),
                    ("declare_result", "Declare Result"),
                    ("cancel", "Cancel"),
                    ("roll_back", "Roll Back"),
                    ("see_hidden_cards", "See Hidden Cards"),
                    ("suspend", "Suspend"),
                    ("reinstate", "Reinstate"),
                    ("revoke_tokens", "Revoke Tokens"),
                    ("set_rights", "Set Rights"),
                    ("upload_pack", "Upload Pack"),
                    ("remove_pack", "Remove Pack"),
                    ("delete_app", "Delete App"),
                    ("make_enrolment", "Make Enrolment"),
                    ("withdraw_enrolment", "Withdraw Enrolment"),
                ],
                max_length=32,
            ),
        ),
    ]
