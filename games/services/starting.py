"""From a lobby to the first turn."""

from datetime import timedelta

from games import events, replay
from games.engines.protocol import SetupError
from games.models import Match
from games.records import Sandbox, Start
from games.services.errors import INVALID_SETUP
from games.services.table import Table


def _start(table: Table) -> Start:
    settings = table.match.settings
    sandbox = settings.sandbox or Sandbox()
    hunters = {seat.number: seat.hunter for seat in table.seats if seat.hunter}
    round_limit = settings.clock.round_limit
    return Start(settings.options, hunters, round_limit, sandbox.first_seat, sandbox.draws)


def check(table: Table) -> None:
    """Refuse a lobby that could not start with its present choices."""
    try:
        secret = bytes.fromhex(table.match.secret)
        table.engine.check(replay.setup_of(table.game, _start(table), secret))
    except SetupError as error:
        raise INVALID_SETUP(str(error)) from None


def start_if_ready(table: Table) -> None:
    if not all(seat.ready for seat in table.seats):
        return
    match = table.match
    match.status = Match.Status.ACTIVE
    if seconds := match.settings.clock.match_seconds:
        match.ends_at = table.now + timedelta(seconds=seconds)
    table.tell(events.MatchStarted("The match begins."))
    table.step(_start(table))
