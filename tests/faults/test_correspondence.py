"""A whole match by people who come only when their phones tell them to."""

import signal
from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from tests.support import processes
from tests.support.players import eventually, start
from tests.support.pushes import Device
from tests.support.receivers import Receiver
from tests.support.servers import Site
from tests.support.visits import at_random, visit

pytestmark = pytest.mark.slow

DAY = timedelta(days=1)
SETTINGS = {"TURNKEEPER_WEBHOOK_ALLOWED_HOSTS": "127.0.0.1", "TURNKEEPER_PUSH_QUIET_SECONDS": "0"}


class Correspondence:
    def __init__(self, people, receiver):
        self.people, self.choose = people, at_random(Random(1))
        self.phones = [Device(receiver).subscribe(each) for each in people]
        clock = {"turn_seconds": 86400, "on_timeout": "forfeit"}
        self.id = start(people, clock=clock, sandbox={"first_seat": 1, "seed": "letters"})
        self.match, self.visits = visit(people[0], self.id, self.choose), 1

    def play_until(self, is_enough):
        """It stops when the next player has been told, and before they come."""
        while not self.match["result"]:
            seat = self.asked["seat"]
            self.hear(seat, "your_turn")
            if is_enough():
                return
            self.come(seat)

    def hear(self, seat, kind):
        phone = self.phones[seat - 1]
        eventually(lambda: any(push["type"] == kind for push in phone.take()))

    def come(self, seat):
        self.match = visit(self.people[seat - 1], self.id, self.choose)
        self.visits += 1

    @property
    def asked(self):
        return self.match["waiting_on"][0]

    def deadline(self):
        (asked,) = self.people[0].get(f"/matches/{self.id}", background="true")["waiting_on"]
        return datetime.fromisoformat(asked["deadline"])


def kill(process):
    family = [process.pid, *processes.descendants(process.pid)]
    processes.send(family, signal.SIGKILL)
    process.wait()
    eventually(lambda: processes.all_gone(family))


def test_two_people_finish_from_notices_and_plans_through_a_vacation_and_an_outage(tmp_path):
    with Receiver() as receiver, Site(tmp_path, **SETTINGS) as site:
        server = site.serve()
        ada, bob = server.register("ada"), server.register("bob")
        game = Correspondence([ada, bob], receiver)

        game.play_until(lambda: game.match["state"]["round"] >= 4 and game.asked["seat"] == 1)
        until = datetime.now(UTC) + 7 * DAY
        ada.ok("PUT", "/me/vacation", {"until": until.isoformat()})
        assert until < game.deadline() < until + DAY
        game.come(1)
        game.play_until(lambda: game.match["state"]["round"] >= 7 and game.asked["seat"] == 2)
        before = game.deadline()

        kill(server.process)
        site.env["DJANGO_SETTINGS_MODULE"] = "tests.faults.later"
        site.serve(port=server.port)

        (outage,) = [each for each in ada.events(game.id) if each["type"] == "outage_ended"]
        assert outage["seconds"] > 2.99 * DAY.total_seconds()
        assert (game.deadline() - before).total_seconds() == pytest.approx(outage["seconds"], abs=1)
        game.come(2)
        ada.ok("DELETE", "/me/vacation")
        game.play_until(lambda: False)
        game.hear(3 - game.match["my_seat"], "finished")

        kinds = [each["type"] for each in bob.events(game.id)]
    assert game.match["result"]["reason"] in ("last_raid", "twelve_cards")
    told = ("seat_away", "outage_ended", "seat_back", "seat_timed_out")
    assert [kind for kind in kinds if kind in told] == list(told[:3])
    assert game.visits <= 40
    assert "Traceback" not in site.log
