"""Target Rich matches between the Hunters of `sparring.yaml`, where one strike eliminates."""

from pathlib import Path

from tests.support.players import start

PACK = Path(__file__).with_suffix(".yaml").read_text()
HUNTERS = ("left", "left", "right", "right")
END_TURN, PASS = {"type": "end_turn"}, {"type": "pass"}


def install(packs_dir, text=PACK):
    path = Path(packs_dir, "target_rich", "sparring.yaml")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def strike(target):
    return {"type": "strike", "target": target}


def parry(seat):
    return {"type": "play", "card": f"{HUNTERS[seat - 1]}.parry"}


def throw(shape):
    return {"type": "throw", "shape": shape}


def settings(defenders=None, seed="sparring"):
    """Seat 1 begins. With `defenders`, each seat holds a card, and seats 2 and 4 hold these."""
    body = {"options": {"stage": "mat"}, "sandbox": {"first_seat": 1, "seed": seed}}
    if defenders:
        body["options"]["starting_hand"] = 1
        body["sandbox"]["draws"] = {
            "team_1": ["left.jab", "right.jab"] * 2,
            "team_2": [f"left.{defenders[0]}", f"right.{defenders[1]}"],
        }
    return body


def spar(four, defenders=None, seed="sparring", hunters=HUNTERS, **body):
    """Seat 1's view of a new match."""
    return four[0].view(start(four, "target_rich", hunters, **settings(defenders, seed) | body))


def in_window(four, defenders=("parry", "parry"), **body):
    """Seat 1 has struck seat 2, and seats 2 and 4 are asked. Gives the views of those two."""
    match_id = four[0].move(spar(four, defenders, **body), strike(2))["id"]
    return four[1].view(match_id), four[3].view(match_id)


def in_tiebreak(four, **body):
    """One round has passed with all even. Gives the views of seats 1 and 2."""
    match_id = spar(four, clock={"round_limit": 1} | body.pop("clock", {}), **body)["id"]
    for player in four:
        player.move(player.view(match_id), END_TURN)
    return four[0].view(match_id), four[1].view(match_id)


def waited_on(match):
    return [each["seat"] for each in match["waiting_on"]]


def hp(match):
    return [hunter["hp"] for hunter in match["state"]["hunters"]]
