"""Seats that change hands while a match runs."""

from games import events
from games.engines.events import mention
from games.models import Seat
from games.records import End
from games.services import prompts
from games.services.table import Table

STAND_IN = "medium"


def hand_to_bot(table: Table, seat: Seat, level: str = STAND_IN) -> None:
    seat.bot = level
    prompts.withdraw(table, seat.number)
    text = f"A bot plays for {mention(seat.number)}."
    if not seat.user_id:
        text = f"A bot takes seat {seat.number}."
    table.tell(events.SeatToBot(text, seat.number, level))


def concede(table: Table, seat: Seat, reason: str) -> None:
    """Give up a seat. Its team concedes once all its people have; until then a bot stands in."""
    seat.resigned = True
    team = table.team_of(seat.number)
    if all(table.seat(number).resigned or not table.seat(number).user_id for number in team):
        table.step(End([each.number for each in table.seats if each.number not in team], reason))
    elif not seat.bot:
        hand_to_bot(table, seat)
