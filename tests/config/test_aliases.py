"""What release 1.0 named is still there under that name."""

import inspect
import logging
import re
from importlib import import_module

import pytest
from django.apps import apps
from django.core.management import get_commands

from config import aliases
from config.celery import app
from games.services import followers

LOGGERS = """accounts.mail.sending accounts.web.counters bots.turns config.beat config.celery
    config.errors config.metrics config.processes config.tasks config.worker games.admin.errors
    games.live.listeners games.live.nudges games.notifications.delivering
    games.notifications.outbox games.notifications.turn_mail games.services.content
    games.services.pruning games.services.sweep"""


@pytest.mark.parametrize("released", aliases.MOVED)
def test_a_moved_module_is_found_by_its_released_name(released):
    old, new = import_module(released), import_module(aliases.MOVED[released])

    assert old is new or (hasattr(old, "__path__") and hasattr(new, "__path__"))


def test_the_models_are_the_same_classes_under_their_released_names():
    from games.admin.models import AuditEntry
    from games.notifications.models import Webhook

    assert AuditEntry is apps.get_model("console", "AuditEntry")
    assert Webhook is apps.get_model("notifications", "Webhook")


def test_a_released_name_does_not_hide_a_package_that_took_it():
    import notifications
    from games.notifications import webhooks

    assert webhooks.create
    assert notifications.webhooks.__name__ == "notifications.webhooks"


def test_a_module_that_never_was_is_still_missing():
    with pytest.raises(ModuleNotFoundError):
        import_module("games.admin.nothing")


@pytest.mark.parametrize("released", LOGGERS.split())
def test_a_module_logs_under_its_released_name(released):
    module = import_module(released)

    is_follower = released in [follower.logger.name for follower in followers.FOLLOWERS]
    assert is_follower or "logging.getLogger(__name__)" in inspect.getsource(module)
    assert logging.getLogger(module.__name__).name == released


def test_tasks_commands_and_app_labels_keep_their_names():
    app.loader.import_default_modules()
    notices = ("sweep_webhooks", "plan_mail", "send_mail")
    tasks = {"bots.tasks.play_turn", "bots.tasks.sweep_bots", "games.tasks.sweep_deadlines"}
    tasks |= {"config.tasks.prune", *(f"games.notifications.tasks.{each}" for each in notices)}
    commands = "arena backup balance beat check_pack extend_deadlines restore serve verify web"
    labels = "accounts bots client config console games notifications oauth"

    assert tasks <= app.tasks.keys()
    assert {*commands.split(), "worker"} <= get_commands().keys()
    assert set(labels.split()) <= apps.app_configs.keys()


def test_metrics_keep_their_names(http, settings):
    settings.METRICS_TOKEN, settings.REDIS_URL = "scraper", "redis://127.0.0.1"
    released = """requests_total request_seconds waiting_clients database_up redis_up active_matches
        sweep_lag_seconds waiting_bot_turns stuck_matches outbox_backlog"""

    scraped = http.get("/metrics", headers={"Authorization": "Bearer scraper"}).text

    assert set(released.split()) <= set(re.findall(r"# TYPE turnkeeper_(\w+)", scraped))
