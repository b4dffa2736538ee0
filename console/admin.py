"""Puts the console's sections on Django's admin site."""

from importlib import import_module

from django.contrib import admin
from django.contrib.auth.models import Group

from accounts.models import User
from console.models import AuditEntry
from console.pages import logs, matches, packs, users
from games.models import Match, Pack
from notifications.models import Delivery, Webhook

# Rights are given on a user's page, where it is audited and only a superuser can do it.
import_module("django.contrib.auth.admin")
admin.site.unregister(Group)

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
