"""What a program needs to run a match's engine for itself."""

from typing import Annotated

from msgspec import Meta, Struct

from accounts.web.endpoint import operation
from games.api.base import MatchEndpoint


class MatchRules(Struct):
    game: str
    rules_version: int
    content_hash: str
    content: Annotated[str, Meta(description="All the cards, as JSON in the engine's own form.")]


class Rules(MatchEndpoint):
    @operation("get_match_rules", scope="read", anonymous=True)
    def get(self, match_id: str) -> MatchRules:
        """The rules and cards that a match is played with

        They never change, and say nothing of the deal. In Python, `games.engines.wire.Rules` makes
        an engine of them.
        """
        match = self.read(match_id).match
        return MatchRules(match.game, match.rules_version, match.content_id, match.content.data)
