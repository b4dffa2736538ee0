"""Staff accounts, and what tests ask of them."""

from datetime import datetime

from django.contrib.auth.models import Permission
from django.test import Client
from django.utils import timezone

from accounts.models import User
from console.rights import Right
from games import exports
from tests.support.players import Player

MATCH_ADMIN = (Right.VIEW_MATCHES, Right.MANAGE_MATCHES, Right.VIEW_AUDIT)
STAGE_PACK = """format: 1
stages:
  - name: {name}
    homes: [A1, I9, I1, A9]
"""


class Staff(Player):
    @classmethod
    def appoint(cls, http, username, rights=(), superuser=False):
        staff = cls.register(http, username)
        User.objects.filter(pk=staff.id).update(is_staff=True, is_superuser=superuser)
        staff.account.user_permissions.set(Permission.objects.filter(codename__in=rights))
        return staff

    @property
    def account(self):
        return User.objects.get(pk=self.id)

    def order(self, match_id, action, **body):
        body = {"reason": "The players asked", **body}
        return self.call("POST", f"/admin/matches/{match_id}/{action}", body)

    def do(self, match_id, action, **body):
        reply = self.order(match_id, action, **body)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def audit(self, **filters):
        return self.get("/admin/audit", **filters)["results"]

    def console(self, **options):
        client = Client(headers={"host": "localhost"}, **options)
        client.force_login(self.account)
        return client


def verified(player, match_id):
    return exports.verify(player.call("GET", f"/matches/{match_id}/export").content)


def seconds_to(time):
    return (datetime.fromisoformat(time) - timezone.now()).total_seconds()
