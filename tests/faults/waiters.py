"""Two matches in which nobody moves, so that only a vacation and outages change their clocks."""

from datetime import UTC, datetime, timedelta

import pytest

from tests.faults.sleeper import guest
from tests.support.players import eventually, start

ALLOWANCE = timedelta(days=30)


def moment(text):
    return datetime.fromisoformat(text)


def deadline(match):
    return moment(match["waiting_on"][0]["deadline"])


class Waiters:
    def __init__(self, server):
        self.away, self.at_home = server.register(), guest(server.http)
        self.matches = [
            start(players, sandbox={"first_seat": 1})
            for players in ([self.away, self.at_home], [self.at_home, self.away])
        ]
        self.left_after = datetime.now(UTC)
        self.away.ok("PUT", "/me/vacation", self.stay(0))
        self.left_by = datetime.now(UTC)
        self.before = [self.away.view(each) for each in self.matches]

    def stay(self, minutes):
        return {"until": (self.left_after + timedelta(days=1, minutes=minutes)).isoformat()}

    def check_clocks(self, http):
        self.away.http = self.at_home.http = http
        asked_at = datetime.now(UTC)
        vacation = self.away.get("/me/vacation")
        spent = ALLOWANCE - timedelta(seconds=vacation["seconds_left"])
        most = datetime.now(UTC) - self.left_after + timedelta(seconds=1)
        assert asked_at - self.left_by <= spent <= most

        def away_until(match):
            return moment(match["seats"][0]["away_until"])

        eventually(lambda: away_until(self.away.view(self.matches[0])) == moment(vacation["until"]))
        stopped, running = (self.away.view(each) for each in self.matches)
        extended = away_until(stopped) - away_until(self.before[0])
        assert deadline(stopped) - deadline(self.before[0]) == extended > timedelta()

        since = self.away.events(running["id"])[
            self.before[1]["last_event"] : running["last_event"]
        ]
        lost = [each["seconds"] for each in since if each["type"] == "outage_ended"]
        assert lost
        given = (deadline(running) - deadline(self.before[1])).total_seconds()
        assert given == pytest.approx(sum(lost), abs=len(lost))
        for match_id in self.matches:
            self.at_home.post(f"/matches/{match_id}/resign")

    def check_outages(self, outages):
        """No two overlap, and the match heard once of each that ended while it ran."""
        moments = [moment(each) for outage in outages for each in outage]
        assert moments == sorted(moments)
        match = self.away.view(self.matches[1])
        ran = moment(match["created_at"]), moment(match["finished_at"])
        told = [each["type"] for each in self.away.events(match["id"])].count("outage_ended")
        assert told == sum(ran[0] < ended < ran[1] for ended in moments[1::2])
