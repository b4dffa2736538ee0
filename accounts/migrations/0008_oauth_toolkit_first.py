from django.db import migrations


class Migration(migrations.Migration):
    """Changes nothing, but has a new database take the OAuth toolkit's migrations early.

    Each of their hundred steps rebuilds every model that is linked to the user, and at this point
    there are only a few.
    """

    dependencies = [
        ("accounts", "0007_default_standing_order"),
        ("oauth2_provider", "0022_refreshtoken_token_family_index"),
    ]
