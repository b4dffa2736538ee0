"""Writing and reading at a table."""


def say(player, match_id, text, **more):
    return player.post(f"/matches/{match_id}/messages", {"text": text, **more})


def heard(player, match_id, **query):
    return [
        each["text"] for each in player.get(f"/matches/{match_id}/messages", **query)["results"]
    ]


def report(player, message, reason="Rude"):
    body = {"user_id": message["user"]["id"], "message_id": message["id"], "reason": reason}
    return player.post("/reports", body)["id"]
