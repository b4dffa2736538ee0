"""A club's season, while its web processes and its workers are killed.

Sixty members play six divisions and then a Swiss. The standings and ratings are worked out again
here from the matches' results, with none of the service's code.
"""

import itertools
import secrets
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random

import httpx
import pytest
from openskill.models import PlackettLuce

from tests.community.tournaments.cups import Cup
from tests.support import processes
from tests.support.players import Player, eventually, play
from tests.support.servers import QUICK_PASSWORDS, Site, migrated_postgres
from tests.support.services import Postgres, Redis

pytestmark = pytest.mark.services

DIVISIONS, DIVISION, SWISS_ROUNDS = 6, 10, 4
# Results that come in a burst, or just before a kill, are rated by a sweep on the notices queue.
WORKER = ("worker", "timers", "notices")
# Most matches are resigned at once, to save time.
PLAYED_OUT = 0.01


class Stack:
    """It stands in for an HTTP client, which tries one web process after the other."""

    def __init__(self, site):
        self.site, self.turns, self.retries = site, itertools.count(), 0
        site.spawn("beat")
        self.worker = site.spawn(*WORKER)
        self.webs = [site.serve("web"), site.serve("web")]

    def request(self, method, url, headers, **more):
        headers = {"Idempotency-Key": secrets.token_hex(16)} | headers
        path = httpx.URL(url).raw_path.decode()
        for _ in range(2000):
            with suppress(httpx.TransportError):
                web = self.webs[next(self.turns) % 2]
                return web.http.request(method, path, headers=headers, **more)
            self.retries += 1
            time.sleep(0.05)
        raise AssertionError("No web process answers")

    def kill_web(self, place):
        self.webs[place].process.kill()
        self.webs[place].process.wait()
        self.webs[place] = self.site.serve("web", self.webs[place].port)

    def kill_worker(self):
        family = processes.descendants(self.worker.pid)
        self.worker.kill()
        self.worker.wait()
        eventually(lambda: processes.all_gone(family))
        self.worker = self.site.spawn(*WORKER)


@pytest.fixture
def stack(tmp_path):
    with Postgres() as postgres, Redis() as redis:
        urls = {"DATABASE_URL": migrated_postgres(postgres.url), "REDIS_URL": redis.url}
        with Site(tmp_path, **urls, **QUICK_PASSWORDS) as site:
            yield Stack(site)


def decide(cup, fixture):
    home, away = (cup.side(fixture, side)[0] for side in ("home", "away"))
    rng = Random(f"{home.username} {away.username} {fixture['round']}")
    if rng.random() < PLAYED_OUT:
        play([home, away], fixture["match_id"], rng)
    else:
        rng.choice([home, away]).post(f"/matches/{fixture['match_id']}/resign")


def play_through(cups, faults):
    """Each fault strikes while results are coming in, or just as a round is to be paired."""
    with ThreadPoolExecutor(4) as pool:

        def is_over():
            playing = [(cup, fixture) for cup in cups for fixture in cup.in_play()]
            results = [pool.submit(decide, *each) for each in playing]
            if results and faults:
                results[len(results) * 2 // 3].result()
                faults.pop(0)()
            for result in results:
                result.result()
            return not playing and all(cup.read()["status"] == "finished" for cup in cups)

        eventually(is_over, 600)


def results_of(cup):
    """When each match finished, and each player's share of its point."""
    page, results = {"next": f"{cup.path}/matches"}, []
    while page["next"]:
        page = cup.organiser.get(page["next"])
        for match in page["results"]:
            winners = match["result"]["winners"]
            shares = {
                seat["user"]["id"]: (seat["seat"] in winners) if len(winners) == 1 else 0.5
                for seat in match["seats"]
            }
            results.append((match["finished_at"], match["id"], shares))
    return results


def check_standings(cup, results, is_swiss):
    points, met = Counter(), defaultdict(dict)
    for _, _, shares in results:
        for one, other in itertools.permutations(shares):
            assert other not in met[one], "Two members met twice"
            points[one] += shares[one]
            met[one][other] = shares[one]
    merit = {
        member: (
            points[member],
            sum(points[other] for other in games) if is_swiss else 0,
            sum(share * points[other] for other, share in games.items()),
            sum(share == 1 for share in games.values()),
        )
        for member, games in met.items()
    }
    expected = {
        member: (1 + sum(theirs > own for theirs in merit.values()), own[0])
        for member, own in merit.items()
    }
    lines = cup.read()["standings"]
    assert {line["users"][0]["id"]: (line["rank"], line["points"]) for line in lines} == expected


def ratings_from(results):
    model = PlackettLuce(mu=1500, sigma=500, beta=250, tau=5, gamma=lambda *_: 1.0)
    skills, played = defaultdict(model.rating), Counter()
    for _, _, shares in sorted(results):
        after = model.rate(
            [[skills[each]] for each in shares], scores=[*map(float, shares.values())]
        )
        skills |= {member: team[0] for member, team in zip(shares, after, strict=True)}
        played.update(shares.keys())
    return {each: (round(s.mu), round(s.sigma), played[each]) for each, s in skills.items()}


def shown_ratings(members):
    profiles = (member.get(f"/users/{member.id}") for member in members)
    return {
        profile["id"]: (each["rating"], each["deviation"], each["matches"])
        for profile in profiles
        for each in profile["ratings"]
    }


def test_a_season_survives_kills_with_true_standings_and_ratings(stack):
    organiser = Player.register(stack, "organiser")
    members = [Player.register(stack, f"member{number}") for number in range(DIVISIONS * DIVISION)]
    divisions = [
        Cup(organiser, members[first::DIVISIONS], start=False, rated=True)
        for first in range(DIVISIONS)
    ]
    with ThreadPoolExecutor(3) as pool:
        starts = [pool.submit(organiser.post, f"{cup.path}/start") for cup in divisions]
        eventually(divisions[0].in_play)
        stack.kill_web(0)
        assert all(start.result()["status"] == "running" for start in starts)
    faults = [lambda: (stack.kill_worker(), stack.kill_web(1))]
    play_through(divisions, faults)

    swiss = Cup(organiser, members, start=False, format="swiss", rounds=SWISS_ROUNDS, rated=True)
    organiser.post(f"{swiss.path}/start")
    faults += [stack.kill_worker, lambda: stack.kill_web(0), stack.kill_worker]
    play_through([swiss], faults)
    assert not faults
    assert stack.retries

    everything = []
    for cup in (*divisions, swiss):
        results = results_of(cup)
        rounds = SWISS_ROUNDS if cup is swiss else DIVISION - 1
        assert len(results) == len(cup.players) * rounds // 2
        check_standings(cup, results, cup is swiss)
        everything += results
    expected = ratings_from(everything)
    eventually(lambda: shown_ratings(members) == expected)
    stack.site.run("rebuild_ratings")
    assert shown_ratings(members) == expected
    for member in members[:DIVISIONS]:
        assert len(member.get("/matches")["results"]) == DIVISION - 1 + SWISS_ROUNDS
    assert "Traceback" not in stack.site.log
