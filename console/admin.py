"""Puts the console's sections on Django's admin site."""

from importlib import import_module

from django.apps import apps
from django.contrib import admin
from django.contrib.auth.models import Group
from oauth2_provider.models import Application

from accounts.models import Enrolment, User
from community.models.reports import Report
from community.models.seeks import Seek
from community.models.tournaments import Tournament
from console.models import AuditEntry
from console.pages import (
    devices,
    enrolments,
    logs,
    matches,
    oauth_apps,
    packs,
    reports,
    seeks,
    tournaments,
    users,
)
from games.models import Match, Pack
from notifications.models import Delivery, Subscription, Webhook

# Rights are given on a user's page, where it is audited and only a superuser can do it.
import_module("django.contrib.auth.admin")
admin.site.unregister(Group)
# The toolkit's own pages would let staff mint tokens.
import_module("oauth2_provider.admin")
for model in apps.get_app_config("oauth2_provider").get_models():
    if admin.site.is_registered(model):
        admin.site.unregister(model)

admin.site.site_header = admin.site.site_title = "Turnkeeper"
admin.site.index_title = "Overview"
admin.site.index_template = "console/home.html"
admin.site.enable_nav_sidebar = False

admin.site.register(Match, matches.Matches)
admin.site.register(Seek, seeks.Seeks)
admin.site.register(Tournament, tournaments.Tournaments)
admin.site.register(User, users.Users)
admin.site.register(Enrolment, enrolments.Enrolments)
admin.site.register(Application, oauth_apps.Apps)
admin.site.register(Report, reports.Reports)
admin.site.register(Pack, packs.Packs)
admin.site.register(Delivery, logs.Deliveries)
admin.site.register(Webhook, logs.Webhooks)
admin.site.register(Subscription, devices.Devices)
admin.site.register(AuditEntry, logs.Audit)
