"""The most that one player can make of a turn, given their figures and markers.

The plan takes all goods first, then builds and reserves in every order, trading for what is
missing, and sells last. Goods of choice stay unnamed until something needs them.
"""

from collections import Counter
from dataclasses import dataclass
from math import fsum
from random import Random
from typing import Final

from bots.players.targi import features
from bots.players.targi.stores import SILVERSMITH, TRADER, VISITS, Purse, after_paying
from bots.players.targi.tableau import Outlook, Tableau, tableau
from bots.players.targi.weights import Weights
from games.engines.targi import board
from games.engines.targi.actions import Source
from games.engines.targi.cards import GoodsCard, Power, TribeCard
from games.engines.targi.goods import NOTHING, only, plus
from games.engines.targi.powers import EXTRA_GOOD_KEYS, REWARD_GOODS
from games.engines.targi.prices import price_table
from games.engines.targi.scoring import score
from games.engines.targi.state import Player, State

# What is still open in a turn, as bits beside `TRADER` and `SILVERSMITH`.
NOBLE: Final = 4
EXPANSION: Final = 8
HAND_POWER: Final = 16
GOOD_IF_NONE: Final = 32

_TOOLS: Final = {
    board.TRADER: TRADER,
    board.SILVERSMITH: SILVERSMITH,
    board.NOBLE: NOBLE,
    board.EXPANSION: EXPANSION,
}
_GOOD_IF_NONE: Final = Power.GOOD_IF_NONE.value
_PLAY_HAND: Final = Power.PLAY_HAND_FOR_EXTRA_GOOD.value
_CHEAPER_AT_NOBLE: Final = Power.CHEAPER_AT_NOBLE.value
_SWAP_ONE_FOR_ONE: Final = Power.SWAP_ONE_FOR_ONE.value

Cards = tuple[TribeCard, ...]


@dataclass(frozen=True, slots=True)
class Effort:
    tribe_draws: int
    """How many of the unseen tribe cards stand for a draw by Tribal Expansion."""
    thorough: bool
    """Whether to try every Caravan draw, and every layout for `move_two_cards`."""


class Planner:
    """Plans for one player in one round. `state` is a sample: only its public part is read."""

    def __init__(
        self, state: State, seat: int, weights: Weights, effort: Effort, rng: Random
    ) -> None:
        self.player, opponent = state.players if seat == 1 else state.players[::-1]
        self.outlook = _outlook(state, self.player, opponent, weights, effort)
        self.rows = tableau(self.player.rows, self.outlook)
        self.centre = state.centre
        face_down = [state.centre[cell - 1] for cell in board.members(state.face_down)]
        goods = state.goods_deck + [card for card in face_down if isinstance(card, GoodsCard)]
        tribes = state.tribe_deck + [card for card in face_down if isinstance(card, TribeCard)]
        self.caravan = [(card, count / len(goods)) for card, count in Counter(goods).items()]
        self.thorough = effort.thorough
        self.draws = rng.sample(tribes, min(effort.tribe_draws, len(tribes)))
        self._known: dict[tuple[Tableau, TribeCard | None, Cards, Purse, int], float] = {}

    def turn(
        self,
        player: Player,
        figures: int,
        markers: int,
        wild: int = 0,
        open_powers: int = HAND_POWER | GOOD_IF_NONE,
        extras_taken: frozenset[int] = frozenset(),
    ) -> float:
        """The tribe's worth after using these. The Fata Morgana is for the caller to try."""
        goods, tools = player.goods, open_powers
        for border in board.members(figures):
            if border in board.BORDER_GOODS:
                goods = plus(goods, only(board.BORDER_GOODS[border]))
            else:
                tools |= _TOOLS.get(border, 0)
        goods_cards: tuple[GoodsCard, ...] = ()
        cards: Cards = ()
        for cell in board.members(markers):
            card = self.centre[cell - 1]
            if type(card) is TribeCard:
                cards += (card,)
            elif type(card) is GoodsCard:
                goods_cards += (card,)
        rows = self.rows if player.rows is self.player.rows else tableau(player.rows, self.outlook)

        def with_cards(taken: tuple[GoodsCard, ...], wild: int) -> float:
            gold, points, gained, choices = player.gold, player.points, NOTHING, 0
            for card in taken:
                gained, choices = plus(gained, card.goods), choices + card.choice
                gold, points = gold + card.gold, points + card.points
            held, still_open = plus(goods, gained), tools
            if choices or gained != NOTHING:
                still_open &= ~GOOD_IF_NONE
                for good, key in enumerate(EXTRA_GOOD_KEYS):
                    if key in rows.powers and good not in extras_taken:
                        if gained[good]:
                            held = plus(held, only(good))
                        elif choices:
                            held, choices = plus(held, only(good, 2)), choices - 1
            wild += choices
            if tools & TRADER and _SWAP_ONE_FOR_ONE in rows.powers:
                held, wild = NOTHING, wild + sum(held)
            purse = held, gold, player.gold_on_card, wild
            return points + self._best(rows, player.reserved, cards, purse, still_open)

        if not figures >> board.CARAVAN & 1:
            return with_cards(goods_cards, wild)
        if not self.thorough:
            return with_cards(goods_cards, wild + 1)
        return fsum([odds * with_cards((*goods_cards, card), wild) for card, odds in self.caravan])

    def _best(
        self, rows: Tableau, hand: TribeCard | None, cards: Cards, purse: Purse, tools: int
    ) -> float:
        key = rows, hand, cards, purse, tools
        best = self._known.get(key)
        if best is not None:
            return best
        best = self._finish(rows, hand, purse, tools)
        for at, card in enumerate(cards):
            rest = cards[:at] + cards[at + 1 :]
            best = self._built(best, rows, card, "centre", hand, rest, purse, tools)
            if hand is None:
                best = max(best, self._best(rows, card, rest, purse, tools))
        if hand is not None:
            if tools & NOBLE:
                best = max(best, self._best(rows, None, cards, purse, tools ^ NOBLE))
                best = self._built(best, rows, hand, "noble", None, cards, purse, tools ^ NOBLE)
            if tools & HAND_POWER and _PLAY_HAND in rows.powers:
                best = self._built(best, rows, hand, "hand", None, cards, purse, tools ^ HAND_POWER)
        self._known[key] = best
        return best

    def _built(
        self,
        best: float,
        rows: Tableau,
        card: TribeCard,
        source: Source,
        hand: TribeCard | None,
        cards: Cards,
        purse: Purse,
        tools: int,
    ) -> float:
        """The better of `best` and building this card next."""
        if rows.full:
            return best
        powers = rows.powers
        discount = (card.discounted_by in powers) + (
            source == "noble" and _CHEAPER_AT_NOBLE in powers
        )
        # A drawn card must be settled at once, with no visit to the Trader in between.
        trader = tools & TRADER if source != "expansion" else 0
        for due, gold, stored, _ in price_table(card, source, discount, purse[2]):
            for left in after_paying(purse, due, gold, stored, trader):
                grown = rows.adding(card)
                for rewarded, points in _rewards(card, grown.owner.built, left):
                    worth = points + self._best(grown, hand, cards, rewarded, tools)
                    if worth > best:
                        best = worth
        return best

    def _finish(self, rows: Tableau, hand: TribeCard | None, purse: Purse, tools: int) -> float:
        if tools & EXPANSION and self.draws:
            tools ^= EXPANSION
            total, without = 0.0, self._best(rows, hand, (), purse, tools)
            for card in self.draws:
                best = self._built(without, rows, card, "expansion", hand, (), purse, tools)
                total += best if hand else max(best, self._best(rows, card, (), purse, tools))
            return total / len(self.draws)
        goods, gold, stored, wild = purse
        if tools & GOOD_IF_NONE and _GOOD_IF_NONE in rows.powers:
            wild += 1
        return rows.holding(hand) + rows.stores.worth(goods, gold, stored, wild, tools & VISITS)


def _rewards(card: TribeCard, built: int, purse: Purse) -> list[tuple[Purse, int]]:
    """The purse and the points that a card's power can give when it is built."""
    goods, gold, stored, wild = purse
    match card.power:
        case None:
            pass
        case "gold_on_card":
            return [((goods, gold, 1, wild), 0)]
        case "goods_per_two_cards":
            return [((goods, gold, stored, wild + built // 2), 0)]
        case "goods_per_two_gaps":
            return [((goods, gold, stored, wild + (board.TABLEAU_SIZE - built) // 2), 0)]
        case "pick_reward":
            more_goods = goods, gold, stored, wild + REWARD_GOODS
            return [(more_goods, 0), ((goods, gold + 1, stored, wild), 0), (purse, 1)]
    return [(purse, 0)]


def _outlook(
    state: State, player: Player, opponent: Player, weights: Weights, effort: Effort
) -> Outlook:
    ending = opponent.built == board.TABLEAU_SIZE
    rounds_left = 0 if ending else board.ROUNDS - state.round
    raid = (
        None
        if ending
        else next((r for r in board.RAIDS.values() if r.after_round == state.round), None)
    )
    bonus = 0.0
    # A turn builds at most five cards, and hardly ever more than three.
    if not ending and player.built >= board.TABLEAU_SIZE - 4:
        theirs = features.situation(state, opponent, player, rounds_left)
        rows = tableau(opponent.rows, Outlook(weights, theirs, raid, 0.0, False))
        worth = rows.holding(opponent.reserved)
        worth += rows.stores.worth(opponent.goods, opponent.gold, opponent.gold_on_card, 0, 0)
        bonus = opponent.points + worth - score(opponent, player).total
    around = features.situation(state, player, opponent, rounds_left)
    return Outlook(weights, around, raid, bonus, effort.thorough)
