"""Puts the console's sections on Django's admin site, and takes every other one off."""

from importlib import import_module

from django.apps import apps
from django.contrib import admin

from accounts.models import User
from games.admin.models import AuditEntry
from games.admin.pages import logs, matches, packs, users
from games.models import Match, Pack
from games.notifications.models import Delivery, Webhook

# These edit groups, OAuth clients and tokens raw: unaudited, and with client secrets in view.
for _label in ("auth", "oauth2_provider"):
    _app = apps.get_app_config(_label)
    import_module(f"{_app.name}.admin")
    admin.site.unregister([m for m in _app.get_models() if admin.site.is_registered(m)])

admin.site.site_header = admin.site.site_title = "Turnkeeper"
admin.site.index_title = "Overview"
admin.site.index_template = "console/home.html"
admin.site.enable_nav_sidebar = False

admin.site.register(Match, matches.Matches)
admin.site.register(User, users.Users)
admin.site.register(Pack, packs.Packs)
admin.site.register(Delivery, logs.Deliveries)
admin.site.register(Webhook, logs.Webhooks)
admin.site.register(AuditEntry, logs.Audit)
