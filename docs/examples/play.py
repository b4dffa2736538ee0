"""Plays a match against bots at random, and knows no rules.

openapi-python-client generate --url URL/api/schema --meta none --output-path turnkeeper_client
python play.py URL targi
"""

import random
import sys
import time
import uuid

import httpx
from turnkeeper_client import AuthenticatedClient, Client, models
from turnkeeper_client.api.auth import create_guest
from turnkeeper_client.api.games import get_game
from turnkeeper_client.api.matches import create_match, get_match, get_ready, list_events
from turnkeeper_client.api.play import make_move


def send(operation, *arguments, **named):
    """Repeat a request until it is answered. That is safe for all that this program sends."""
    for _ in range(30):
        try:
            reply = operation.sync_detailed(*arguments, **named)
        except httpx.TransportError:
            time.sleep(1)
            continue
        if not isinstance(reply.parsed, models.Problem):
            return reply.parsed
        if reply.parsed.code == "stale_prompt":
            return reply.parsed
        if reply.parsed.status != 429 and reply.parsed.status < 500:
            sys.exit(reply.parsed.detail)
        print(f"Retrying after {reply.parsed.code}")
        time.sleep(int(reply.headers.get("Retry-After", 1)))
    sys.exit("The server does not answer.")


url, game_id = sys.argv[1:]
session = send(create_guest, client=Client(url))
client = AuthenticatedClient(url, session.token, timeout=httpx.Timeout(40))

game = send(get_game, game_id, client=client)
bots = [{"kind": "bot", "level": "easy"}] * (sum(map(len, game.teams)) - 1)
request = models.MatchRequest.from_dict({"game": game_id, "seats": [{"kind": "me"}, *bots]})
match = send(create_match, client=client, body=request, idempotency_key=str(uuid.uuid4()))
match = send(get_ready, match.id, client=client)

heard = 0
while match.result is None:
    if match.prompt:
        action = random.choice(match.prompt.options).action
        move = models.MoveRequest(prompt=match.prompt.id, actions=[action])
        match = send(make_move, match.id, client=client, body=move).match
    else:
        newer = send(get_match, match.id, client=client, after_version=match.version, wait=25)
        match = newer or match
    while heard < match.last_event and (match.prompt or match.result):
        for each in send(list_events, match.id, client=client, after=heard).results:
            event = models.UnknownEvent.from_dict(each.to_dict())
            print(event.text)
            heard = event.number

print(f"Result: seats {match.result.winners} win, with the scores {match.result.scores}")
