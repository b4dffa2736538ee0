"""From a match as the API gives it to an engine's state, for bots that search ahead."""

from collections.abc import Mapping
from functools import reduce
from operator import or_
from random import Random
from typing import Any

import msgspec

from games.engines.registry import get_game

Document = Mapping[str, Any]


class Rules:
    """The rules and cards of one match, from the answer to `GET /matches/{id}/rules`.

    It raises `GameUnavailable` if that game, or that version of its rules, is not installed here.
    """

    def __init__(self, rules: Document) -> None:
        self.game = get_game(rules["game"], rules["rules_version"])
        self.engine = self.game.engine(msgspec.json.decode(rules["content"]))
        self._content_hash = rules["content_hash"]
        self._action = reduce(or_, self.game.wire.actions)

    def guess(self, match: Document, rng: Random) -> Any:
        """A full state that fits all that the viewer can see. Each call deals the rest anew."""
        if (match["game"], match["content_hash"]) != (self.game.id, self._content_hash):
            raise ValueError("These are the rules of a match with another game or other cards.")
        if not (match.get("state") and match["my_seat"]):
            raise ValueError("This needs a match that has started, as one of its players reads it.")
        view = msgspec.convert(match["state"], self.game.wire.view, str_keys=True)
        return self.engine.sample(view, match["my_seat"], rng)

    def options(self, match: Document) -> list[Any]:
        """The actions of the viewer's prompt, as the engine takes them, in the same order."""
        offered = match["prompt"]["options"] if match["prompt"] else []
        return [msgspec.convert(each["action"], self._action, str_keys=True) for each in offered]

    def move(self, match: Document, *actions: Any) -> dict[str, Any]:
        """The body for `POST /matches/{id}/moves` that answers the prompt with these actions."""
        return {"prompt": match["prompt"]["id"], "actions": msgspec.to_builtins(list(actions))}
