"""What a player's rows are worth, and where a new card is best put."""

from functools import cache, cached_property, lru_cache
from itertools import count, islice
from math import fsum
from typing import Final, NamedTuple

from bots.players.targi import features
from bots.players.targi.features import Shape, Situation
from bots.players.targi.purses import pack
from bots.players.targi.stores import Stores, Terms, stores
from bots.players.targi.weights import Weights
from games.engines.targi import board, scoring
from games.engines.targi.cards import TYPES, Card, Power, TribeCard, power_key
from games.engines.targi.layouts import Layout, layouts
from games.engines.targi.powers import EXTRA_GOOD_KEYS
from games.engines.targi.state import Player, Rows, State

RAID_AFTER: Final = {raid.after_round: raid for raid in board.RAIDS.values()}
# A row's code is the sum of its cards', and so tells how many of each type it has.
_CODES: Final = {name: 8**at for at, name in enumerate(TYPES)}
_ROW_END: Final = Power.POINTS_IF_ROW_END.value
_MOVE_TWO_CARDS: Final = Power.MOVE_TWO_CARDS.value
_power_key: Final = lru_cache(maxsize=64)(power_key)


class Outlook(NamedTuple):
    """How one player's tribe will be judged at the end of this round."""

    weights: Weights
    around: Situation
    raid: board.Raid | None
    ending_bonus: float
    """What the opponent loses if a twelfth card ends the game now."""
    thorough: bool
    """Whether to try every cell for the Fata Morgana, and every layout for `move_two_cards`."""


class _Worths(dict[TribeCard, float]):
    """What each card is worth in rows of one shape, and `base` for the shape itself."""

    def __init__(self, rows: Rows, outlook: Outlook) -> None:
        self._rows, self._outlook, self._shape = rows, outlook, Shape(rows)
        around = outlook.around
        full = len(self._shape.types) == board.TABLEAU_SIZE
        self._rounds_left = 0 if full else around.rounds_left
        self.base = sum(map(scoring.row_bonus, rows)) + full * outlook.ending_bonus
        if self._rounds_left:
            found = features.of_shape(self._shape, around)
            self.base += outlook.weights.weigh(found, self._rounds_left)

    def __missing__(self, card: TribeCard) -> float:
        worth, around = float(card.points), self._outlook.around
        if card.power and card.power != _ROW_END:
            worth += scoring.power_points(card, self._rows, around.opponent_built) or 0
            if self._rounds_left:
                found = features.of_power(card, self._shape, around)
                worth += self._outlook.weights.weigh(found, self._rounds_left)
        self[card] = worth
        return worth


class Tableau:
    """A layout under one outlook. It remembers the layouts that it leads to."""

    def __init__(
        self, rows: Rows, outlook: Outlook, shapes: dict[tuple[int, ...], _Worths] | None = None
    ) -> None:
        self.rows, self.outlook = rows, outlook
        self._shapes = {} if shapes is None else shapes
        self._cards = sum(rows, ())
        self._codes = [sum([_CODES[card.type] for card in row]) for row in rows]
        self.built = len(self._cards)
        self.full = self.built == board.TABLEAU_SIZE
        self.worth = self._worth(rows, self._codes, self._cards)
        self._best_rows: dict[TribeCard, tuple[float, Rows]] = {}
        self._added: dict[TribeCard, Tableau] = {}
        self._held: dict[TribeCard | None, float] = {None: self.worth}
        self._stores: dict[int | None, Stores] = {}

    def _worth(self, rows: Rows, codes: list[int], cards: tuple[TribeCard, ...]) -> float:
        key = tuple(sorted(codes))
        worths = self._shapes.get(key)
        if worths is None:
            worths = self._shapes[key] = _Worths(rows, self.outlook)
        # Summing exactly makes layouts that score alike tie exactly, in whatever order they came.
        worth = worths.base + fsum(map(worths.__getitem__, cards))
        for row in rows:
            # This is the one power that depends on more than the shape.
            if len(row) == board.ROW_LENGTH and row[-1].power == _ROW_END:
                worth += scoring.power_points(row[-1], rows, 0) or 0
        return worth

    @cached_property
    def powers(self) -> frozenset[str]:
        return frozenset([_power_key(card.power, card.of) for card in self._cards if card.power])

    @cached_property
    def extra_goods(self) -> frozenset[int]:
        return frozenset([good for good, key in enumerate(EXTRA_GOOD_KEYS) if key in self.powers])

    def laid_out(self, rows: Rows) -> "Tableau":
        return Tableau(rows, self.outlook, self._shapes)

    def adding(self, card: TribeCard) -> "Tableau":
        if card not in self._added:
            self._added[card] = self.laid_out(self._best_with(card)[1])
        return self._added[card]

    def gain(self, card: TribeCard) -> float:
        return 0.0 if self.full else self._best_with(card)[0] - self.worth

    def _best_with(self, card: TribeCard) -> tuple[float, Rows]:
        if card not in self._best_rows:
            rows, cards, choices = self.rows, (*self._cards, card), []
            # Empty rows are alike, so only one of them is tried.
            places = {row: at for at, row in enumerate(rows) if len(row) < board.ROW_LENGTH}
            for row, at in places.items():
                codes = self._codes.copy()
                codes[at] += _CODES[card.type]
                choices.append(((*rows[:at], (*row, card), *rows[at + 1 :]), codes))
            if self.outlook.thorough and card.power == _MOVE_TWO_CARDS:
                choices = _rearranged([layout for layout, _ in choices])
            worths = [self._worth(layout, codes, cards) for layout, codes in choices]
            best = max(worths)
            self._best_rows[card] = best, choices[worths.index(best)][0]
        return self._best_rows[card]

    def holding(self, reserved: TribeCard | None) -> float:
        """The worth of these rows with that card in hand."""
        if reserved not in self._held:
            worth, rounds_left = self.worth, self.outlook.around.rounds_left
            if reserved and rounds_left and not self.full:
                worth += self.outlook.weights.weigh(self.hand_features(reserved), rounds_left)
            self._held[reserved] = worth
        return self._held[reserved]

    def hand_features(self, reserved: TribeCard) -> features.Features:
        return features.of_hand(reserved, self.gain(reserved), self.built, self.powers)

    def offer_features(self, card: TribeCard, places_first: bool) -> features.Features:
        return features.of_offer(card, self.gain(card), self.built, places_first)

    def stores(self, reserved: TribeCard | None) -> Stores:
        """How goods and gold are valued beside these rows and that card in hand."""
        gold_cost = reserved.costs[-1][1] if reserved else None
        if gold_cost not in self._stores:
            self._stores[gold_cost] = stores(self._terms(reserved))
        return self._stores[gold_cost]

    def _terms(self, reserved: TribeCard | None) -> Terms:
        weights, around, raid, *_ = self.outlook
        rounds_left, raid = (0, None) if self.full else (around.rounds_left, raid)
        needs = features.needs(self.built, reserved, self.powers) if rounds_left else ()
        return Terms(
            weights=weights,
            rounds_left=rounds_left,
            raid=raid,
            exempt=raid is not None and Power.RAID_EXEMPT in self.powers,
            point_after_raid=raid is not None and Power.POINT_AFTER_RAID in self.powers,
            haste=features.haste(self.built, around) if rounds_left else 0,
            # Terms that differ in nothing that is weighed should share their stores.
            needs=tuple([need for need in needs if f"gold_if_{need}" in weights.by_feature]),
        )


@lru_cache(maxsize=32)
def tableau(rows: Rows, outlook: Outlook, centre: frozenset[Card]) -> Tableau:
    """Shared by the decisions that see the same centre, so it cannot grow from game to game."""
    return Tableau(rows, outlook)


def _rearranged(choices: list[Rows]) -> list[tuple[Rows, list[int]]]:
    """The layouts that `move_two_cards` makes of these, with their codes, but no two alike."""
    found: dict[tuple[int, ...], tuple[Rows, list[int]]] = {}
    for rows in choices:
        cards = sum(rows, ())
        code = [_CODES[card.type] for card in cards].__getitem__
        ender = next((at for at, card in enumerate(cards) if card.power == _ROW_END), None)
        for one, two, three in _moves(tuple(map(len, rows))):
            codes = [sum(map(code, one)), sum(map(code, two)), sum(map(code, three))]
            key = (*sorted(codes), ender in one[3:] + two[3:] + three[3:])
            if key not in found:
                layout = tuple([tuple([cards[at] for at in row]) for row in (one, two, three)])
                found[key] = layout, codes
    return list(found.values())


@cache
def _moves(lengths: tuple[int, ...]) -> list[Layout[int]]:
    """The layouts of rows of these lengths, with the cards numbered. There are 125 such lengths."""
    numbers = count()
    return layouts(tuple(tuple(islice(numbers, length)) for length in lengths))


def outlook_for(
    state: State, player: Player, weights: Weights, thorough: bool, ending: bool = False
) -> Outlook:
    """`ending` supposes that the opponent builds a twelfth card in this round."""
    opponent = state.players[2 - player.seat]
    ending = ending or opponent.built == board.TABLEAU_SIZE
    rounds_left = 0 if ending else board.ROUNDS - state.round
    raid = None if ending else RAID_AFTER.get(state.round)
    bonus = 0.0
    # A turn builds at most five cards, and hardly ever more than three.
    if not ending and player.built >= board.TABLEAU_SIZE - 4:
        theirs = features.situation(state, opponent, player, rounds_left)
        rows = Tableau(opponent.rows, Outlook(weights, theirs, raid, 0.0, False))
        worth = rows.holding(opponent.reserved)
        worth += rows.stores(opponent.reserved).after[0][
            pack(opponent.goods, opponent.gold, opponent.gold_on_card)
        ]
        bonus = opponent.points + worth - scoring.score(opponent, player).total
    around = features.situation(state, player, opponent, rounds_left)
    return Outlook(weights, around, raid, bonus, thorough)
