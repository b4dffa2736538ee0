"""What the bots look at when they judge a tribe between two rounds.

A tribe is worth its score so far, plus each feature's amount times its tuned weight.
"""

from collections.abc import Sequence
from typing import Final, NamedTuple

from games.engines.targi import board
from games.engines.targi.cards import TYPES, Power, TribeCard
from games.engines.targi.goods import Stock
from games.engines.targi.powers import REWARD_GOODS
from games.engines.targi.state import Player, State

Features = list[tuple[str, float]]

GAIN_ON_OFFER: Final = "gain_on_offer"
# No choice changes this one. It only keeps the turn order from passing for luck.
PLACES_FIRST: Final = "places_first"

_LASTING_POWERS: Final = {
    power: power.value
    for power in (
        Power.POINTS_PER_TWO,
        Power.POINTS_IF_MORE_CARDS,
        Power.MIXED_ROWS_SCORE_4,
        Power.CHEAPER_TYPE,
        Power.CHEAPER_AT_NOBLE,
        Power.RAID_EXEMPT,
        Power.POINT_AFTER_RAID,
        Power.SHARE_ROBBER_CARD,
        Power.EXTRA_GOOD,
        Power.GOOD_IF_NONE,
        Power.PLAY_HAND_FOR_EXTRA_GOOD,
        Power.SWAP_ONE_FOR_ONE,
    )
}
_ROW_KINDS: Final = {
    (1, 1): "single",
    (2, 1): "two_alike",
    (3, 1): "three_alike",
    (2, 2): "two_mixed",
    (3, 3): "three_mixed",
    (3, 2): "three_spoilt",
}
_LAST_PLACES: Final = {1: "one_place_left", 2: "two_places_left"}
# About what goods and gold are worth in points, and how far below that a card is still of use.
_USUAL_GOOD: Final = 0.65
_USUAL_GOLD: Final = 1.6
_USUAL_MARGIN: Final = 0.5
_GOOD_STEPS: Final = ("first_of_a_good", "second_of_a_good", "third_of_a_good", "fourth_of_a_good")
_GOLD_STEPS: Final = ("first_gold", "second_gold", "third_gold")


class Situation(NamedTuple):
    """What bears on a tribe's worth, besides the tribe itself."""

    rounds_left: int
    opponent_built: int
    supply: tuple[int, ...]
    """By type, the tribe cards that are neither discarded nor the opponent's."""
    contested: frozenset[str]
    """The types of which the opponent is collecting a row."""
    figure_already_denied: bool


def situation(state: State, player: Player, opponent: Player, rounds_left: int) -> Situation:
    gone = {*state.tribe_discards, *sum(opponent.rows, (opponent.reserved,))}
    left = [card.type for card in state.cards.tribe_deck if card not in gone]
    supply = tuple(map(left.count, TYPES))
    contested = frozenset(Shape([row for row in opponent.rows if len(row) > 1]).sought)
    denied = Power.OPPONENT_TWO_FIGURES in player.powers and not opponent.loses_figure
    return Situation(rounds_left, opponent.built, supply, contested, denied)


def haste(built: int, around: Situation) -> int:
    """From 0 to 3, how likely a twelfth card is to cut the game short."""
    room = board.TABLEAU_SIZE - max(built, around.opponent_built)
    return max(0, min(3, around.rounds_left + 1 - room, 5 - room))


class Shape:
    """Rows, as far as the types of their cards go."""

    def __init__(self, rows: Sequence[Sequence[TribeCard]]) -> None:
        self.types = [card.type for row in rows for card in row]
        self.empty = 0
        self.open: list[tuple[str, int, set[str]]] = []
        """The kind, the length and the types of each row that is begun and not full."""
        self.sought: list[str] = []
        for row in rows:
            types = {card.type for card in row}
            if kind := _ROW_KINDS.get((len(row), len(types))):
                self.open.append((kind, len(row), types))
                if len(types) == 1:
                    self.sought += types
            self.empty += not row

    def to_come(self, wanted: str, around: Situation) -> int:
        return around.supply[TYPES.index(wanted)] - self.types.count(wanted)


def of_shape(shape: Shape, around: Situation) -> Features:
    built = len(shape.types)
    room, hurry = board.TABLEAU_SIZE - built, haste(built, around)
    found: Features = [("built", built), ("empty_row", shape.empty)]
    if (surplus := around.rounds_left - room) > 0:
        found.append(("ahead_of_a_card_a_round", surplus))
    elif surplus < -2:
        found.append(("far_behind_a_card_a_round", -2 - surplus))
    if room in _LAST_PLACES:
        found.append((_LAST_PLACES[room], 1))

    welcome = set(shape.sought)
    takes_any, threes, progress = shape.empty > 0, 0, 0
    for kind, length, types in shape.open:
        found.append((kind, 1))
        takes_any |= kind in ("single", "three_spoilt")
        if len(types) == 1:
            (wanted,) = types
            to_come = shape.to_come(wanted, around)
            found.append((f"{kind}_supply", to_come - 5))
            found.append((f"collecting_{wanted}", length - 1))
            if wanted in around.contested:
                found.append((f"{kind}_contested", 1))
            progress += 2 * (length - 1)
        elif len(types) == length:
            missing = [other for other in TYPES if other not in types]
            welcome.update(missing)
            progress += length - 1
            if length == 3:
                to_come = sum([shape.to_come(other, around) for other in missing])
                found.append(("three_mixed_supply", to_come - 10))
        threes += length == 3 and kind != "three_spoilt"
    found.append(("types_welcome", len(welcome)))
    found.append(("rows_compete", len(shape.sought) - len(set(shape.sought))))
    found.append(("much_under_way", max(0, progress - 4)))
    if not takes_any:
        found.append(("types_that_spoil_a_row", len(TYPES) - len(welcome)))
    if threes > 1:
        found.append(("further_rows_of_three", threes - 1))
    if hurry:
        found += [("room_in_haste", hurry * room), ("progress_in_haste", hurry * progress)]
    return found


def of_power(card: TribeCard, shape: Shape, around: Situation) -> Features:
    found: Features = []
    built, of = len(shape.types), card.of or ""
    if card.power in _LASTING_POWERS:
        found.append((_LASTING_POWERS[card.power], 1))
    match card.power:
        case Power.POINTS_PER_TWO:
            found.append(("pair_half_made", shape.types.count(of) % 2))
            found.append(("pairs_of_a_sought_type", of in shape.sought))
            found.append(("pairs_supply", shape.to_come(of, around) - 5))
        case Power.CHEAPER_TYPE:
            found.append(("discount_on_a_sought_type", of in shape.sought))
            found.append(("discount_supply", shape.to_come(of, around) - 5))
        case Power.MIXED_ROWS_SCORE_4:
            mixed = [length for _, length, types in shape.open if len(types) == length > 1]
            found.append(("mixed_rows_with_their_power", sum(mixed) - 1.5 * len(mixed)))
        case Power.POINTS_IF_TEN_CARDS if built < 10:
            found.append(("ten_cards_in_reach", max(0, min(3, built + around.rounds_left - 9))))
        case Power.POINTS_IF_MORE_CARDS:
            lead = built - around.opponent_built
            found += [("more_cards_now", lead > 0), ("lead_in_cards", max(-2, min(3, lead)))]
        case Power.OPPONENT_TWO_FIGURES if not around.figure_already_denied:
            found.append(("figure_denied", 1))
    return found


def profit(card: TribeCard, gain: float, built: int) -> float:
    """Roughly what building the card would gain beyond its price, if anything."""
    goods, gold = card.costs[-1]
    price = _USUAL_GOOD * sum(goods) + _USUAL_GOLD * gold
    if card.power:
        price -= _USUAL_GOOD * goods_from_building(card, built + 1)
    return max(0.0, gain - price + _USUAL_MARGIN)


def goods_from_building(card: TribeCard, built: int) -> int:
    """`built` counts the card itself."""
    match card.power:
        case "goods_per_two_cards":
            return built // 2
        case "goods_per_two_gaps":
            return (board.TABLEAU_SIZE - built) // 2
        case "pick_reward":
            return REWARD_GOODS
    return 0


def of_hand(card: TribeCard, gain: float, built: int, powers: frozenset[str]) -> Features:
    """`gain` is what the reserved card would add to the worth of the rows."""
    goods, gold = card.costs[-1]
    net = profit(card, gain, built)
    found: Features = [
        ("reserved", 1),
        ("reserved_gain", gain),
        ("reserved_gain_above_three", max(0.0, gain - 3)),
        ("reserved_goods_cost", sum(goods)),
        ("reserved_gold_cost", gold),
        ("reserved_points", card.points),
        ("reserved_profit", net),
        ("reserved_profit_above_two", max(0.0, net - 2)),
    ]
    if "play_hand_for_extra_good" in powers:
        found += [("reserved_without_noble", 1), ("reserved_profit_without_noble", net)]
    if discount := (card.discounted_by in powers) + ("cheaper_at_noble" in powers):
        found.append(("reserved_discount", discount))
    if built == board.TABLEAU_SIZE - 1:
        found.append(("reserved_twelfth_card", 1))
    return found


def of_offer(card: TribeCard, gain: float, built: int, places_first: bool) -> Features:
    """A tribe card that lies in the centre when a round begins."""
    net, order = profit(card, gain, built), "first" if places_first else "second"
    return [
        (GAIN_ON_OFFER, gain),
        (f"profit_on_offer_to_the_{order}", net),
        (f"profit_above_two_on_offer_to_the_{order}", max(0.0, net - 2)),
    ]


def needs(built: int, reserved: TribeCard | None, powers: frozenset[str]) -> list[str]:
    """What makes goods and gold worth more to this tribe than to others, or less."""
    found = ["exempt"] if "raid_exempt" in powers else []
    if (room := board.TABLEAU_SIZE - built) in _LAST_PLACES:
        found.append(_LAST_PLACES[room])
    if reserved:
        found.append("gold_card_in_hand" if reserved.costs[-1][1] else "goods_card_in_hand")
    return found


def of_stores(goods: Stock, gold: int, stored: int, hurry: int, needs: Sequence[str]) -> Features:
    """`stored` is gold on a card, and `hurry` is the `haste`."""
    dates, salt, pepper = goods
    total = dates + salt + pepper
    found: Features = [
        (step, (dates > at) + (salt > at) + (pepper > at)) for at, step in enumerate(_GOOD_STEPS)
    ]
    found += [(step, 1) for step in _GOLD_STEPS[: gold + stored]]
    found += [("goods", total), ("dates", dates), ("salt", salt)]
    if total > 4:
        found += [("goods_above_four", total - 4), ("goods_above_seven", max(0, total - 7))]
    found += [("any_goods", min(total, 2)), ("all_three_goods", min(goods) > 0)]
    if gold:
        found += [("goods_with_gold", min(total, 5)), ("any_goods_with_gold", min(total, 2))]
    if gold > 1:
        found.append(("goods_with_more_gold", min(total, 5)))
    for need in needs:
        found += [(f"goods_if_{need}", min(total, 6)), (f"gold_if_{need}", gold)]
        found.append((f"any_gold_if_{need}", gold > 0))
    if stored:
        found += [("stored_gold", 1), ("only_stored_gold", not gold), ("fourth_gold", gold > 2)]
    if hurry:
        found += [("goods_in_haste", hurry * total), ("gold_in_haste", hurry * gold)]
    return found
