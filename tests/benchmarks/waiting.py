"""Many waiting clients, and how soon they wake: `python -m tests.benchmarks.waiting`."""

import argparse
import asyncio
import re
import resource
import statistics
import tempfile
import time
from datetime import datetime
from pathlib import Path

import uvloop

from tests.benchmarks import rig
from tests.support import processes, sparring
from tests.support.players import ME, bot, eventually
from tests.support.servers import Site

METRICS_TOKEN = "only for this benchmark's own servers"


def holding(server):
    text = server.http.get("/metrics", headers={"Authorization": f"Bearer {METRICS_TOKEN}"}).text
    return int(float(re.search(r"^turnkeeper_waiting_clients (\S+)", text, re.M)[1]))


def usage(server):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    peak, threads = (int(re.search(rf"{key}:\s+(\d+)", status)[1]) for key in ("VmHWM", "Threads"))
    return f"{peak * 1024 / 1e6:.0f} MB at its peak, {threads} threads"


async def crowd(site, clients):
    """The same moves through a process that holds the crowd, and through one that is idle."""
    site.env["TURNKEEPER_METRICS_TOKEN"] = METRICS_TOKEN
    servers = {"idle": site.serve("web"), "crowded": site.serve("web")}
    crowded, waits = servers["crowded"], []
    for _ in range(100):
        player = crowded.register()
        match_id, cursor = player.create()["id"], player.get("/me/feed")["cursor"]
        waits.append((player.token, "GET", f"/matches/{match_id}?after_version=1&wait=60"))
        waits.append((player.token, "GET", f"/me/feed?after={cursor}&wait=60"))
    pair = [crowded.register(), crowded.register()]
    matches = {name: [rig.targi_match(pair, seed) for seed in "ab"] for name in servers}

    connections = []
    for number in range(clients):
        connections.append(await rig.Connection.open(crowded.port))
        connections[-1].send(*waits[number % len(waits)])
    eventually(lambda: holding(crowded) == clients)
    timed = {
        name: rig.timed_move(await rig.Connection.open(server.port), matches[name])
        for name, server in servers.items()
    }
    found = await rig.medians(timed, 200)
    print(f"{holding(crowded):,} clients wait in one process: {usage(crowded)}")
    print(
        f"  a move takes {found['crowded']:.2f} ms there and {found['idle']:.2f} ms in an idle "
        f"one: {found['crowded'] / found['idle']:.2f}x"
    )
    for connection in connections:
        connection.writer.close()
    eventually(lambda: holding(crowded) == 0)
    return servers.values()


def spread(seconds):
    return f"median {1000 * statistics.median(seconds):.0f} ms, worst {1000 * max(seconds):.0f} ms"


async def waking(title, waits_on, moves_on):
    """From sending a move to one process, until the waiter on another has its whole answer."""
    pair = [moves_on.register(), moves_on.register()]
    match, delays = rig.targi_match(pair, "wake"), []
    waiter, mover = [await rig.Connection.open(server.port) for server in (waits_on, moves_on)]
    first = pair[0].get(match.path)["version"]
    for version in range(first, first + 100):
        waiter.send(pair[0].token, "GET", f"{match.path}?after_version={version}&wait=25")
        await asyncio.sleep(0.05 + version % 7 / 200)
        await match.move(mover)
        sent_at = time.perf_counter() - mover.seconds
        await waiter.receive()
        delays.append(time.perf_counter() - sent_at)
    print(f"Waking across processes, {title}: {spread(delays)}")


async def without_redis(site):
    site.env["TURNKEEPER_RATE_LIMITS"] = "on"
    server = site.serve("web")
    match = rig.targi_match([server.register(), server.register()], "outage")
    move = rig.timed_move(await rig.Connection.open(server.port), [match])

    async def report(how):
        delays = [await asyncio.sleep(0.1, await move()) for _ in range(40)]
        print(f"A move with Redis {how}: {spread(delays)}")

    await report("up")
    with processes.frozen(site.redis.process):
        await report("frozen")
    site.redis.stop()
    await report("down")


async def workers(server):
    ada, delays = server.register(), []
    for _ in range(20):
        match = ada.move(ada.create(seats=[ME, bot()], sandbox={"first_seat": 1}))
        began = time.perf_counter()
        ada.get(f"/matches/{match['id']}", after_version=match["version"], wait=25)
        delays.append(time.perf_counter() - began)
    print(f"A medium bot's answer, embedded: {spread(delays)}")

    four, delays = [server.register() for _ in range(4)], []
    for number in range(10):
        await asyncio.sleep(number / 20)
        match = sparring.spar(four, clock={"match_seconds": 1})
        ended = four[0].get(f"/matches/{match['id']}", after_version=match["version"], wait=25)
        times = (
            datetime.fromisoformat(t) for t in (ended["updated_at"], ended["clock"]["ends_at"])
        )
        delays.append((next(times) - next(times)).total_seconds())
    print(f"The end of a match after its hour, embedded: {spread(delays)}")

    connection = await rig.Connection.open(server.port)
    path = f"/matches/{ada.create(seats=[ME, bot()], sandbox={'first_seat': 1})['id']}"

    async def read():
        await asyncio.sleep(0.01)
        await connection.call(ada.token, "GET", path)
        return connection.seconds

    idle = (await rig.medians({"read": read}, 300))["read"]
    for _ in range(12):
        ada.create(seats=[bot("hard"), bot("hard")])
    busy = (await rig.medians({"read": read}, 300))["read"]
    print(f"A read while hard bots think, embedded: {busy:.2f} ms, {busy / idle:.2f}x idle")


async def main(clients):
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    with rig.installations() as (site,):
        await waking("with Redis", *await crowd(site, clients))
        await without_redis(site)
    with tempfile.TemporaryDirectory() as folder, Site(folder) as site:
        sparring.install(site.folder / "packs")
        server = site.serve()
        await waking("embedded", server, site.serve("web"))
        await workers(server)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clients", type=int, default=10_000)
    uvloop.run(main(**vars(parser.parse_args())))
