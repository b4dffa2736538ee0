"""Clients that play many matches through several servers, and retry as the docs tell them to."""

import itertools
import queue
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from random import Random

import httpx

from tests.support.players import options, problem

THREADS = 6
# Only to keep a failure from hanging.
STALLED_SECONDS = 180
# How far the clients may play ahead of the faults.
LEAD = 25
MOVES_A_MESSAGE = 10


class Stopped(Exception):
    pass


def _round(match):
    return match["id"], match["my_seat"], match["state"]["round"]


class Crowd:
    def __init__(self, urls, seed):
        self.urls, self.seed = urls, seed
        self.http = httpx.Client(timeout=60, trust_env=False)
        self.acknowledged = []
        self.messages = []
        self.planned = set()
        """The match, seat and round of each plan that places all of that round's figures."""
        self.waiters = None
        self.added = self.retries = 0
        self.unfinished = {}
        """The version last seen, by match."""
        # With several readers, `SimpleQueue.get` can miss its timeout and block for good.
        self._tables = queue.Queue()
        self._allowed = 0
        self._stopping = threading.Event()
        self._threads = []

    def add(self, match_id, players, absent=False):
        """The players of an `absent` match only watch it, and leave it to the clock."""
        rng = Random(f"{self.seed}:{self.added}")
        self.added += 1
        self.unfinished[match_id] = 0
        self._tables.put((match_id, players, absent, rng))

    @contextmanager
    def playing(self):
        with self.http, ThreadPoolExecutor(THREADS) as pool:
            self._threads = [pool.submit(self._play) for _ in range(THREADS)]
            try:
                yield
            finally:
                self._stopping.set()

    def play_on(self, moves):
        """Return once this many more moves are acknowledged."""
        goal = len(self.acknowledged) + moves
        self._allowed = goal + LEAD
        self._wait(lambda: len(self.acknowledged) >= goal or not self.unfinished)
        assert self.unfinished, "The matches ended before the faults did"

    def play_to_the_end(self):
        self._allowed = float("inf")
        self._wait(lambda: not self.unfinished)

    def _wait(self, done):
        seen, since = None, 0
        while not done():
            for thread in self._threads:
                if thread.done():
                    thread.result()
            if seen != self.unfinished:
                seen, since = dict(self.unfinished), time.monotonic()
            assert time.monotonic() - since < STALLED_SECONDS, f"Nothing moves in {seen}"
            time.sleep(0.05)

    def _play(self):
        with suppress(Stopped):
            while not self._stopping.is_set():
                try:
                    table = self._tables.get(timeout=0.1)
                except queue.Empty:
                    continue
                moved = len(self.acknowledged) < self._allowed and self._take_turn(*table)
                if table[0] in self.unfinished:
                    self._tables.put(table)
                if not moved:
                    time.sleep(0.1)

    def _take_turn(self, match_id, players, absent, rng):
        path = f"/api/v1/matches/{match_id}"
        player = players[0]
        match = self._call(player, "GET", path)
        self.unfinished[match_id] = match["version"]
        if match["result"]:
            del self.unfinished[match_id]
            return True
        seats = [match["seats"][each["seat"] - 1] for each in match["waiting_on"]]
        asked = [p for p in players for s in seats if s["user"] and s["user"]["id"] == p.id]
        if absent or not asked:
            return False
        if asked[0] is not player:
            player = asked[0]
            match = self._call(player, "GET", path)
        while match["prompt"] and not self._stopping.is_set():
            if match["prompt"]["kind"] == "place":
                assert _round(match) not in self.planned, "An acknowledged plan was not played"
            body = {"prompt": match["prompt"]["id"], "actions": [rng.choice(options(match))]}
            match = self._call(player, "POST", f"{path}/moves", body)["match"]
            self.acknowledged.append({"match": match_id, "user": player.id, **body})
            if rng.random() < 0.03:
                self._call(player, "POST", f"{path}/moves", body)
            if len(self.acknowledged) % MOVES_A_MESSAGE == 0:
                self._write(player, path, body["prompt"], players)
                stay = self.waiters.stay(len(self.acknowledged) // MOVES_A_MESSAGE)
                self._call(self.waiters.away, "PUT", "/api/v1/me/vacation", stay)
        # A bot might ask its question before the plan arrives, and the plan would not answer that.
        is_placing = len(players) == 2 and match["state"]["phase"] == "place"
        if is_placing and not match["prompt"] and rng.random() < 0.3:
            self._plan(player, f"{path}/plan", _round(match))
        return True

    def _plan(self, player, path, round_):
        plan = self._call(player, "GET", path)
        if actions := [option["action"] for option in plan["options"]]:
            self._call(player, "PUT", path, {"actions": actions, "revision": plan["revision"]})
            self.planned.add(round_)

    def resign(self, player, match_id):
        self._call(player, "POST", f"/api/v1/matches/{match_id}/resign", {})

    def _write(self, player, path, text, players):
        key = {"Idempotency-Key": f"{path} {text}"}
        message = self._call(player, "POST", f"{path}/messages", {"text": text}, key)
        readers = sorted(each.id for each in players if each is not player)
        self.messages.append({"id": message["id"], "text": text, "told": readers})

    def _call(self, player, method, path, body=None, headers=None):
        """The same request, to one server after another, until one of them has the answer."""
        headers = {"Authorization": f"Bearer {player.token}"} | (headers or {})
        for turn in itertools.count(len(self.acknowledged)):
            if self._stopping.is_set():
                break
            with suppress(httpx.TransportError):
                url = self.urls[turn % len(self.urls)] + path
                reply = self.http.request(method, url, json=body, headers=headers)
                if reply.is_success:
                    return reply.json()
                problem(reply, 503, "unavailable")
            self.retries += 1
            time.sleep(0.05)
        raise Stopped
