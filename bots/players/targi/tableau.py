"""What a player's rows are worth, and where a new card is best put."""

from functools import cached_property, lru_cache
from typing import NamedTuple

from bots.players.targi import features
from bots.players.targi.features import Situation
from bots.players.targi.stores import Stores, Terms, stores
from bots.players.targi.weights import Weights
from games.engines.targi import board, scoring
from games.engines.targi.cards import Power, TribeCard
from games.engines.targi.layouts import layouts
from games.engines.targi.state import Player, Rows


class Outlook(NamedTuple):
    """How one player's tribe will be judged at the end of this round."""

    weights: Weights
    around: Situation
    raid: board.Raid | None
    ending_bonus: float
    """What the opponent loses if a twelfth card ends the game now."""
    rearranges: bool
    """Whether to search the layouts of `move_two_cards` before deciding to build it."""


class Tableau:
    """A layout under one outlook. It remembers the layouts that it leads to."""

    def __init__(self, rows: Rows, outlook: Outlook) -> None:
        self.outlook = outlook
        self.owner = Player(0)
        self.owner.lay_out(rows)
        self.powers = self.owner.powers
        self.full = not self.owner.open_rows
        self.worth = rows_worth(rows, outlook)
        self._added: dict[TribeCard, Tableau] = {}
        self._held: dict[TribeCard | None, float] = {None: self.worth}

    def adding(self, card: TribeCard) -> "Tableau":
        if card not in self._added:
            rows, outlook = self.owner.rows, self.outlook
            # Empty rows are alike, so only one of them is tried.
            places = {rows[at]: at for at in self.owner.open_rows}.values()
            choices = [(*rows[:at], (*rows[at], card), *rows[at + 1 :]) for at in places]
            if outlook.rearranges and card.power is Power.MOVE_TWO_CARDS:
                choices = list(dict.fromkeys(new for old in choices for new in layouts(old)))
            best = max(choices, key=lambda choice: rows_worth(choice, outlook))
            self._added[card] = Tableau(best, outlook)
        return self._added[card]

    def gain(self, card: TribeCard) -> float:
        return 0.0 if self.full else self.adding(card).worth - self.worth

    def holding(self, reserved: TribeCard | None) -> float:
        """The worth of these rows with that card in hand."""
        if reserved not in self._held:
            worth, rounds_left = self.worth, self.outlook.around.rounds_left
            if reserved and rounds_left and not self.full:
                worth += self.outlook.weights.weigh(self.hand_features(reserved), rounds_left)
            self._held[reserved] = worth
        return self._held[reserved]

    @cached_property
    def stores(self) -> Stores:
        """How goods and gold are valued beside these rows."""
        outlook = self.outlook
        terms = Terms(
            weights=outlook.weights,
            rounds_left=0 if self.full else outlook.around.rounds_left,
            raid=None if self.full else outlook.raid,
            exempt=Power.RAID_EXEMPT in self.powers,
            point_after_raid=Power.POINT_AFTER_RAID in self.powers,
            haste=features.haste(self.owner.built, outlook.around),
        )
        return stores(terms)

    def hand_features(self, reserved: TribeCard) -> features.Features:
        needs_noble = Power.PLAY_HAND_FOR_EXTRA_GOOD not in self.powers
        return features.of_hand(reserved, self.gain(reserved), needs_noble)


@lru_cache(maxsize=32)
def tableau(rows: Rows, outlook: Outlook) -> Tableau:
    return Tableau(rows, outlook)


@lru_cache(maxsize=512)
def rows_worth(rows: Rows, outlook: Outlook) -> float:
    around, cards = outlook.around, sum(rows, ())
    points = sum(map(scoring.row_bonus, rows))
    for card in cards:
        points += card.points
        if card.power:
            points += scoring.power_points(card, rows, around.opponent_built) or 0
    if len(cards) == board.TABLEAU_SIZE:
        return points + outlook.ending_bonus
    if not around.rounds_left:
        return points
    return points + outlook.weights.weigh(features.of_rows(rows, around), around.rounds_left)
