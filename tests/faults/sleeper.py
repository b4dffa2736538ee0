"""A player who never looks, and so must be told of everything by push and by webhook."""

import time

from tests.support.players import Player, start
from tests.support.pushes import Device

DEVICES = 3


def guest(http):
    return Player(http, **Player(http).post("/auth/guest"))


class Sleeper:
    """Has `count` matches, each of which the opponent will resign."""

    def __init__(self, http, receiver, count):
        # Slow answers leave notices in flight when a fault strikes.
        receiver.behaviour = lambda request: (time.sleep(0.1), request.answer(201))
        self.receiver, self.opponent, player = receiver, guest(http), guest(http)
        clock = {"turn_seconds": None}
        self.matches = [start([self.opponent, player], clock=clock) for _ in range(count)]
        self.pushed = {Device(receiver).subscribe(player): set() for _ in range(DEVICES)}
        player.post("/me/webhooks", {"url": f"{receiver.url}/hook", "events": ["match.finished"]})

    def knows_every_result(self):
        for device, told in self.pushed.items():
            told |= {push["match_id"] for push in device.take() if push["type"] == "finished"}
        hooks = [each.event for each in self.receiver.received if each.path == "/hook"]
        hooked = {event["data"]["match_id"] for event in hooks}
        return all(told == set(self.matches) for told in [hooked, *self.pushed.values()])
