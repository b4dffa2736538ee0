"""Bots' turns in live matches.

A match that waits on a bot has a `bot_due_at`. A worker leases the match, thinks with no lock
held, and moves like anybody else. If nothing has happened by `bot_due_at`, because a message
was lost or a worker killed, the sweep sends the turn out again.
"""

import logging
import time
from datetime import timedelta
from random import Random, SystemRandom
from typing import Any

from django.conf import settings
from django.utils import timezone

from bots.players.protocol import Decision, players
from core.work import Budget, Lease
from games.live import nudges
from games.models import Match
from games.records import Prompt
from games.services import moves
from games.services.sweep import setting_aside
from games.services.table import Table, read_table

logger = logging.getLogger(__name__)

THINK_SECONDS = 2.5
# After this long a match of bots goes to the back of the queue, so that others get a worker.
SHARE_SECONDS = 1.0
RECALL_AGAIN = timedelta(seconds=4)
RECALL_BATCH = 200


def call_worker(match_id: str, **signal: Any) -> None:
    nudges.send_task("bots.tasks.play_turn", "bots", match_id)


def recall_lost() -> None:
    lost = Match.objects.filter(bot_due_at__lte=timezone.now())
    for match_id in lost.order_by("bot_due_at").values_list("id", flat=True)[:RECALL_BATCH]:
        if Lease.take(lost, match_id, "bot_due_at", RECALL_AGAIN, bot_thinking=False):
            call_worker(match_id)


def play(match_id: str) -> None:
    waiting = Match.objects.filter(bot_due_at__isnull=False)
    free, length = waiting.filter(bot_thinking=False), timedelta(seconds=settings.BOT_LEASE_SECONDS)
    # Saving each of the bot's moves renews this lease, and its last move ends it.
    if not Lease.take(free, match_id, "bot_due_at", length, bot_thinking=True):
        return
    share = Budget(SHARE_SECONDS)
    # A match that is set aside is nobody's, so the move that repairs it calls a worker at once.
    with setting_aside(match_id, "bot_due_at", bot_thinking=False):
        table = read_table(match_id)
        while asked := [p for p in table.match.open_prompts if table.seat(p.seat).bot]:
            if share.spent:
                waiting.filter(pk=match_id).update(bot_thinking=False)
                call_worker(match_id)
                return
            for prompt, action in _answers(table, asked):
                table = moves.play_for_bot(match_id, prompt.seat, prompt.id, action)


def _answers(table: Table, asked: list[Prompt]) -> list[tuple[Prompt, Any]]:
    if not asked[0].sealed:
        return [(asked[0], _decide(table, asked[0], THINK_SECONDS))]
    # A bot with nothing to play would answer sooner, and so show its hand. All keep one pace.
    pace = settings.BOT_SEALED_SECONDS
    answer_at = time.monotonic() + pace
    answers = [(prompt, _decide(table, prompt, pace / 2 / len(asked))) for prompt in asked]
    time.sleep(max(0, answer_at - time.monotonic()))
    return answers


def _decide(table: Table, prompt: Prompt, seconds: float) -> Any:
    engine, state, seat = table.engine, table.state, prompt.seat
    legal = engine.legal(state, seat)
    rng, stop_at = _rng(table, seat), time.monotonic() + seconds
    decision = Decision(engine, seat, engine.view(state, seat), legal, rng, stop_at)
    try:
        action = players(table.game.id, table.game.rules_version)[table.seat(seat).bot](decision)
        if action not in legal:
            raise ValueError(f"{action} is not legal")
    except Exception:
        logger.exception("The bot in seat %s of match %s failed, and passes", seat, table.match.id)
        return engine.default_action(state, seat)
    return action


def _rng(table: Table, seat: int) -> Random:
    """Never from the match's secret. A sandbox repeats, its bots included."""
    if sandbox := table.match.settings.sandbox:
        return Random(f"{sandbox.seed}:{seat}:{table.match.version}")
    return Random(SystemRandom().getrandbits(128))
