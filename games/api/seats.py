"""Coming and going."""

from django.http import HttpRequest

from accounts.web.attempts import Attempt, address_of, body_text, limit
from accounts.web.endpoint import operation
from core.problems import LIMIT_REACHED, NOT_FOUND
from games.api import inputs, shapes
from games.api.base import MatchEndpoint
from games.services import leaving, lobby
from games.services.errors import INVALID_SETUP, MATCH_FULL, NOT_SEATED, SEAT_TAKEN, WRONG_STATUS

_JOINING = [NOT_FOUND, MATCH_FULL, SEAT_TAKEN, WRONG_STATUS, LIMIT_REACHED, INVALID_SETUP]
_SEATED = [NOT_SEATED, WRONG_STATUS]


def _join_code(request: HttpRequest, user_id: str) -> Attempt | None:
    if not body_text(request, "code"):
        return None
    limits = [limit("join_codes", user_id), limit("join_codes_by_address", address_of(request))]
    return Attempt("wrong join codes", limits, [404])


class Join(MatchEndpoint):
    @operation("join_match", scope="play", attempt=_join_code, errors=_JOINING)
    def post(self, match_id: str, body: inputs.JoinRequest) -> shapes.Match:
        """Take a seat

        A private match needs an invitation or its code. Repeating this changes nothing.
        """
        return self.show(lobby.join(match_id, self.user, body.code, body.seat, body.hunter))


class JoinByCode(MatchEndpoint):
    @operation("join_by_code", scope="play", attempt=_join_code, errors=_JOINING)
    def post(self, body: inputs.CodeJoinRequest) -> shapes.Match:
        """Take a seat with a join code"""
        return self.show(lobby.join_by_code(self.user, body.code, body.seat, body.hunter))


class Ready(MatchEndpoint):
    @operation("get_ready", scope="play", errors=[*_SEATED, INVALID_SETUP])
    def post(self, match_id: str, body: inputs.ReadyRequest) -> shapes.Match:
        """Say that I am ready

        A game that `needs_ready` starts when all are. Until then the Hunter can be changed here.
        """
        return self.show(lobby.get_ready(match_id, self.user, body.hunter))


class Leave(MatchEndpoint):
    @operation("leave_match", scope="play", errors=[WRONG_STATUS])
    def post(self, match_id: str) -> shapes.Match:
        """Leave a lobby, or decline an invitation

        The seat becomes open. If the host leaves last, the match is cancelled.
        """
        return self.show(leaving.leave(match_id, self.user))


class Resign(MatchEndpoint):
    @operation("resign_match", scope="play", errors=_SEATED)
    def post(self, match_id: str) -> shapes.Match:
        """Resign

        A team concedes when all its people have resigned. Until then a bot plays for them.
        """
        return self.show(leaving.resign(match_id, self.user))


class Reclaim(MatchEndpoint):
    @operation("reclaim_seat", scope="play", errors=_SEATED)
    def post(self, match_id: str) -> shapes.Match:
        """Take my seat back from a bot"""
        return self.show(leaving.reclaim(match_id, self.user))


class Rematch(MatchEndpoint):
    @operation("rematch", scope="play", errors=[*_SEATED, MATCH_FULL, LIMIT_REACHED])
    def post(self, match_id: str) -> shapes.Match:
        """Offer or accept a rematch

        Returns the new match, which is the same one however many ask.
        """
        return self.show(lobby.rematch(match_id, self.user))
