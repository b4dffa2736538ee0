"""What the endpoints of one match share."""

from typing import Any

from accounts.web.endpoint import Endpoint
from accounts.web.problems import NOT_FOUND, UNAUTHENTICATED, Problem
from games.api import present, shapes
from games.services.errors import STALE_PROMPT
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
        elif isinstance(exc, Problem) and exc.code == NOT_FOUND and self.viewer is None:
            exc = UNAUTHENTICATED("Only public matches can be read without a token.")
        return super().handle_exception(exc)
