"""Works out the new columns for the matches of release 1.0, from their results and logs."""

import json
from typing import Any

from django.db import migrations
from django.db.models import Exists, F, OuterRef, Q, Subquery


def fill(apps: Any, schema_editor: Any) -> None:
    matches, seats, moves = (
        apps.get_model("games", name).objects for name in ("Match", "Seat", "Move")
    )
    # In both of that release's games, the odd seats play against the even ones.
    seats.update(team=(F("number") - 1) % 2 + 1)
    played = moves.filter(match=OuterRef("match"), seat=OuterRef("number")).exclude(steps="[]")
    seats.filter(Exists(played)).update(has_moved=True)
    _fill_results(matches, seats, moves)
    for move in moves.filter(by="admin").order_by("match", "version").iterator():
        _recall_intervention(move, apps.get_model("games", "Departure").objects)


def _fill_results(matches: Any, seats: Any, moves: Any) -> None:
    last_step = moves.filter(match=OuterRef("id")).exclude(steps="[]").order_by("-version")
    matches.filter(status="finished").update(
        finished_at=Subquery(last_step.values("created_at")[:1])
    )
    finished = seats.filter(match__status="finished")
    finished.update(outcome="loss")
    finished.filter(match__result__startswith='{"winners":[]').update(outcome="draw")
    for team in (1, 2):
        won = Q(match__result__startswith=f'{{"winners":[{team}')
        finished.filter(won, team=team).update(outcome="win")

    people = seats.exclude(user=None)
    people.filter(Q(resigned=True) | ~Q(bot="")).update(absence="timeout")
    resignation = moves.filter(
        match=OuterRef("match"), seat=OuterRef("number"), events__contains='"seat_resigned"'
    )
    people.filter(Exists(resignation), resigned=True).update(absence="resignation")


def _recall_intervention(move: Any, departures: Any) -> None:
    match = move.match
    said, *followed = (stored["public"] for stored in json.loads(move.events))
    action, reason = said.get("action"), said.get("reason", "")
    if action == "hand_over":
        _recall_hand_over(move, followed[0], reason, departures)
    status, kind, deed = {
        "pause": ("paused", "paused", "paused"),
        "cancel": ("cancelled", "cancelled", "cancelled"),
        "declare_result": ("finished", "result", "decided"),
    }.get(action, ("", "", ""))
    later = match.moves.filter(version__gt=move.version).exclude(steps="[]")
    if match.status == status and not later.exists():
        notice = {
            "type": kind,
            "text": f"An admin {deed} the match: “{{reason}}”",
            "reason": reason,
        }
        match.notices = json.dumps({"0": notice})
        match.save(update_fields=["notices"])


def _recall_hand_over(move: Any, event: dict[str, Any], reason: str, departures: Any) -> None:
    seat = move.match.seats.get(number=event["seat"])
    own = move.match.moves.filter(seat=seat.number).order_by("version")
    if event["text"].startswith("A bot plays for"):
        if seat.absence == "timeout" and not own.filter(version__gt=move.version, by="clock"):
            seat.absence = "admin"
    else:
        # The log names only those who moved, and only they are named in its sentences.
        held = own.filter(by="player", version__range=(seat.held_since, move.version)).last()
        if held and held.user_id != seat.user_id:
            departures.create(
                match=move.match,
                seat=seat.number,
                version=move.version,
                user_id=held.user_id,
                by_admin=True,
                reason=reason,
                created_at=move.created_at,
            )
            seat.held_since = move.version
    seat.save()


class Migration(migrations.Migration):
    dependencies = [("games", "0003_ends_and_notices")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
