"""What the notices' sweep costs with no news: `python -m tests.benchmarks.idle_sweep`."""

import os
import statistics
import tempfile
import timeit

import django

from tests.support.services import Postgres, create_database

SIZES = (2_000, 20_000)
SAMPLES = 100


def fill(first, last):
    """Users with an address and a webhook each, whose news has all been followed."""
    from django.db import connection

    from accounts.models import User
    from games.models import Feed
    from notifications.models import MailCursor, Webhook

    ids = [f"user{number}" for number in range(first, last)]
    User.objects.bulk_create(
        User(id=each, username=each, username_key=each, email=f"{each}@example.org") for each in ids
    )
    for model in (Feed, MailCursor, Webhook):
        model.objects.bulk_create(model(user_id=each, position=1) for each in ids)
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE")


def scan():
    """For comparison: finding the webhooks that are behind by looking at every one."""
    from django.db.models import OuterRef, Subquery

    from games.models import Feed
    from notifications.webhooks.outbox import live

    end = Subquery(Feed.objects.filter(user=OuterRef("user")).values("position"))
    assert not live().filter(position__lt=end)


def measure():
    from django.core.management import call_command

    from notifications.tasks import sweep_webhooks
    from notifications.webhooks.backlog import backlog

    call_command("migrate", verbosity=0)
    jobs = {"the idle sweep": sweep_webhooks, "the backlog gauge": backlog, "a scan": scan}
    medians = {name: [] for name in jobs}
    for first, last in zip((0, *SIZES), SIZES, strict=False):
        fill(first, last)
        for name, job in jobs.items():
            seconds = timeit.repeat(job, number=1, repeat=SAMPLES)
            medians[name].append(1000 * statistics.median(seconds))
    print(f"Medians of {SAMPLES}, with {SIZES[0]:,} and with {SIZES[1]:,} webhooks and addresses")
    for name, (few, many) in medians.items():
        print(f"  {name:18} {few:6.1f} ms {many:6.1f} ms  {many / few:5.2f} times")


def main():
    with Postgres() as postgres, tempfile.TemporaryDirectory() as folder:
        os.environ |= {
            "DJANGO_SETTINGS_MODULE": "config.settings",
            "DATABASE_URL": create_database(postgres.url),
            "REDIS_URL": "",
            "TURNKEEPER_DATA_DIR": folder,
        }
        django.setup()
        measure()


if __name__ == "__main__":
    main()
