"""The lead that a position promises, with both tribes' turns planned to the end of the round.

Unlike `hard`, a forecast knows how likely each player is to end the game with a twelfth card, and
the same view always gives the same forecast. One that is not `thorough` tries only a few draws.
"""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from math import fsum
from random import Random
from statistics import fmean
from typing import Final

from msgspec.structs import replace

from bots.players.targi.features import PLACES_FIRST
from bots.players.targi.placing import Check, Contest, Prospects, no_deadline
from bots.players.targi.planner import Planner, unseen
from bots.players.targi.stages import ALL_POWERS
from bots.players.targi.tableau import Outlook, outlook_for
from bots.players.targi.weights import Weights
from games.engines.targi import board, storage
from games.engines.targi.board import crossings
from games.engines.targi.cards import Card, Cards, GoodsCard, TribeCard
from games.engines.targi.state import Player, State
from games.engines.targi.view import View, view

_TRIBE_DRAWS: Final = 12
_FEW_DRAWS: Final = 3
_NUDGE: Final = 1e-3


class Side:
    """One tribe's plans for the round: if the game goes on, and if the opponent ends it."""

    def __init__(self, state: State, player: Player, weights: Weights, thorough: bool) -> None:
        self.state, self.player = state, player
        self.draws: Sequence[TribeCard] = unseen(state, TribeCard)
        self._goods_draws = unseen(state, GoodsCard)
        if thorough:
            self.draws = _spread(self.draws, _TRIBE_DRAWS)
        else:
            # The decks of a sample are shuffled, so any few of their cards are a fair guess.
            self.draws, self._goods_draws = self.draws[:_FEW_DRAWS], self._goods_draws[:_FEW_DRAWS]
        self.outlook = outlook_for(state, player, weights, thorough)
        if not player.open_rows:
            # The opponent's outlook already allows for the end.
            self.outlook = self.outlook._replace(ending_bonus=0.0)
        self.planner = self.planning(self.outlook)
        self.going_on = Prospects(self.planner)
        self._ends: dict[tuple[int, int], float] = {}
        self._usual: dict[bool, float] = {}

    def planning(self, outlook: Outlook) -> Planner:
        return Planner(self.state, self.player, outlook, self.draws, self._goods_draws)

    @cached_property
    def ended(self) -> Prospects:
        weights, thorough = self.outlook.weights, self.outlook.thorough
        outlook = outlook_for(self.state, self.player, weights, thorough, ending=True)
        return Prospects(self.planning(outlook))

    @cached_property
    def _keener(self) -> Planner:
        bonus = self.outlook.ending_bonus + _NUDGE
        return self.planning(self.outlook._replace(ending_bonus=bonus))

    def offer(self, card: TribeCard, places_first: bool) -> float:
        """What the card is worth to the tribe if it stays in the centre, beyond an unseen one."""
        if places_first not in self._usual:
            usual = fmean(self._on_offer(each, places_first) for each in self.draws)
            self._usual[places_first] = usual
        return self._on_offer(card, places_first) - self._usual[places_first]

    def _on_offer(self, card: TribeCard, places_first: bool) -> float:
        found = self.planner.rows.offer_features(card, places_first)
        return self.outlook.weights.weigh(found, self.outlook.around.rounds_left)

    def plan(self, figures: int, closed: int) -> tuple[float, int, float]:
        """The tribe's own worth, the cells that it uses, and the chance that it ends the game."""
        player = self.player
        worth, cells = self.going_on.best(figures, closed)
        if player.built < board.TABLEAU_SIZE - 4:
            return worth, cells, 0.0
        in_reach = cells.bit_count() + bool(player.reserved) + (figures >> board.EXPANSION & 1)
        if not 0 < board.TABLEAU_SIZE - player.built <= in_reach:
            return worth, cells, 0.0
        if (figures, cells) not in self._ends:
            # A slightly higher reward for ending raises the worth by its chance times the rise.
            rise = self._keener.turn(player, figures, cells) - worth
            self._ends[figures, cells] = round(rise / _NUDGE, 3)
        ends = self._ends[figures, cells]
        return worth - ends * self.outlook.ending_bonus, cells, ends


def _spread(cards: Sequence[TribeCard], count: int) -> Sequence[TribeCard]:
    """So many cards, evenly spread over the types and the prices."""
    cards = sorted(cards, key=lambda card: (card.type, card.costs[0][1], card.points, card.id))
    count = min(count, len(cards))
    return [cards[(2 * at + 1) * len(cards) // (2 * count)] for at in range(count)]


class Forecast:
    """Leads are those of `seat`."""

    def __init__(self, state: State, seat: int, sides: tuple[Side, Side]) -> None:
        self.state = state
        self.mine, self.theirs = sides[seat - 1], sides[2 - seat]
        self.rounds_left = min(side.outlook.around.rounds_left for side in sides)
        self._places_first = seat != state.first_seat
        edge = sides[0].outlook.weights.weigh([(PLACES_FIRST, 1)], self.rounds_left)
        self._order = edge if self._places_first else -edge
        self._left: dict[int, float] = {}

    def spite(self, card: Card) -> float:
        """What it is worth that this card leaves the centre."""
        if not (isinstance(card, TribeCard) and self.rounds_left):
            return 0.0
        first = self._places_first
        return self.theirs.offer(card, not first) - self.mine.offer(card, first)

    def next_round(self, used: int) -> float:
        """What the turn order and the cards left face up add, once these cells are used."""
        if used not in self._left:
            state, gone = self.state, used | self.state.face_down
            left = [card for cell, card in enumerate(state.centre, 1) if not gone >> cell & 1]
            self._left[used] = self._order - fsum(map(self.spite, left))
        return self._left[used]

    def placed(self, own: int, other: int) -> float:
        """The lead once these figures stand."""
        mine, my_cells, i_end = self.mine.plan(own, crossings(other))
        theirs, their_cells, they_end = self.theirs.plan(other, crossings(own))
        if they_end:
            mine += they_end * (self.mine.ended.best(own, crossings(other))[0] - mine)
        if i_end:
            theirs += i_end * (self.theirs.ended.best(other, crossings(own))[0] - theirs)
        goes_on = (1 - i_end) * (1 - they_end)
        return mine - theirs + goes_on * self.next_round(my_cells | their_cells)


def contest(
    state: State, weights: Weights, thorough: bool = True, check: Check = no_deadline
) -> Contest:
    """The placing that lies ahead of the player to move."""
    seen = view(state)
    bare = tuple(replace(tribe, figures=(), figures_to_place=0) for tribe in seen.players)
    sides = _sides_of_round(state.cards, replace(seen, turn=None, players=bare), weights, thorough)
    forecast = Forecast(state, state.player.seat, sides)
    return Contest(state, forecast.placed, check)


@lru_cache(maxsize=4)
def _sides_of_round(
    cards: Cards, bare: View, weights: Weights, thorough: bool
) -> tuple[Side, Side]:
    """A round's six placements share their plans, since no figure changes what a set can do."""
    return sides_of(storage.sample(cards, bare, Random(0)), weights, thorough)


def sides_of(state: State, weights: Weights, thorough: bool = True) -> tuple[Side, Side]:
    one, two = (Side(state, player, weights, thorough) for player in state.players)
    return one, two


class TurnForecast(Forecast):
    """For a turn under way. It serves as the planner of the player whose turn it is."""

    def __init__(self, state: State, weights: Weights, check: Check = no_deadline) -> None:
        player, opponent = state.player, state.opponent
        super().__init__(state, player.seat, sides_of(state, weights))
        self._check = check
        mine, theirs = self.mine, self.theirs
        self.draws, self.rows = mine.draws, mine.planner.rows
        may_end = board.TABLEAU_SIZE - 4 <= player.built < board.TABLEAU_SIZE
        if player.seat == state.first_seat:
            closed = player.markers | state.face_down
            self.their_worth, self.their_cells, self.they_end = theirs.plan(
                opponent.figures, closed
            )
            if_ended = theirs.ended.best(opponent.figures, closed)[0] if may_end else 0.0
        else:
            self.their_worth = theirs.planner.turn(opponent, 0, 0, open_powers=0)
            self.their_cells, self.they_end = 0, 0.0
            if_ended = theirs.ended.planner.turn(opponent, 0, 0, open_powers=0)
        self._planner = mine.planner
        if may_end:
            # Ending the game takes from the opponent all that they have prepared for later.
            bonus = self.their_worth - if_ended - self.next_round(player.markers | self.their_cells)
            self._planner = mine.planning(mine.outlook._replace(ending_bonus=bonus))

    def next_round(self, used: int) -> float:
        return (1 - self.they_end) * super().next_round(used)

    def turn(
        self,
        player: Player,
        figures: int,
        markers: int,
        wild: int = 0,
        open_powers: int = ALL_POWERS,
        extras_taken: frozenset[int] = frozenset(),
    ) -> float:
        self._check()
        asked = player, figures, markers, wild, open_powers, extras_taken
        if self.they_end == 1:
            return self.mine.ended.planner.turn(*asked)
        worth = self._planner.turn(*asked)
        if self.they_end:
            worth += self.they_end * (self.mine.ended.planner.turn(*asked) - worth)
        return worth
