"""What the endpoints of one match share."""

from typing import Any

from accounts.web.endpoint import Endpoint
from core.problems import UNAUTHENTICATED, Problem
from games.api import present, shapes
from games.services.errors import NO_SUCH_MATCH, STALE_PROMPT
from games.services.moves import StalePrompt
from games.services.table import Table, read_table


class MatchEndpoint(Endpoint):
    tag = "matches"

    def read(self, match_id: str) -> Table:
        table = read_table(match_id)
        table.check_visible(self.viewer)
        return table

    def show(self, table: Table) -> shapes.Match:
        return present.match(table, self.viewer)

    def handle_exception(self, exc: Exception) -> Any:
        if isinstance(exc, StalePrompt):
            exc = STALE_PROMPT(str(exc), match=self.show(exc.table))
        elif isinstance(exc, Problem) and exc.detail == NO_SUCH_MATCH and self.viewer is None:
            exc = UNAUTHENTICATED("Only public matches can be read without a token.")
        return super().handle_exception(exc)
