"""What the bots look at when they judge a tribe between two rounds.

A tribe is worth its score so far, plus each feature's amount times its tuned weight.
"""

from typing import Final, NamedTuple

from games.engines.targi import board
from games.engines.targi.cards import TYPES, Power, TribeCard
from games.engines.targi.goods import Stock
from games.engines.targi.state import Player, Rows, State

Features = list[tuple[str, float]]

# What the tribe cards in the centre would add to the player's rows, beyond what is usual.
GAIN_ON_OFFER: Final = "gain_on_offer"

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
_GOOD_STEPS: Final = ("first_of_a_good", "second_of_a_good", "third_of_a_good", "fourth_of_a_good")
_GOLD_STEPS: Final = ("first_gold", "second_gold", "third_gold")


class Situation(NamedTuple):
    """What bears on a tribe's worth, besides the tribe itself."""

    rounds_left: int
    opponent_built: int
    supply: tuple[int, ...]
    """By type, the tribe cards that are neither discarded nor the opponent's."""
    figure_already_denied: bool


def situation(state: State, player: Player, opponent: Player, rounds_left: int) -> Situation:
    gone = {*state.tribe_discards, *sum(opponent.rows, (opponent.reserved,))}
    left = [card.type for card in state.cards.tribe_deck if card not in gone]
    denied = Power.OPPONENT_TWO_FIGURES in player.powers and not opponent.loses_figure
    return Situation(rounds_left, opponent.built, tuple(map(left.count, TYPES)), denied)


def haste(built: int, around: Situation) -> int:
    """From 0 to 3, how likely a twelfth card is to cut the game short."""
    room = board.TABLEAU_SIZE - max(built, around.opponent_built)
    return max(0, min(3, around.rounds_left + 1 - room, 5 - room))


def of_rows(rows: Rows, around: Situation) -> Features:
    cards = sum(rows, ())
    types = [card.type for card in cards]
    built = len(cards)
    found: Features = [("built", built)]
    if (surplus := built + around.rounds_left - board.TABLEAU_SIZE) > 0:
        found.append(("ahead_of_a_card_a_round", surplus))
    elif surplus < -2:
        found.append(("far_behind_a_card_a_round", -2 - surplus))

    sought: list[str] = []
    welcome: set[str] = set()
    mixed = 0.0
    for row in rows:
        kinds = {card.type for card in row}
        kind = _ROW_KINDS.get((len(row), len(kinds)))
        if kind is None:
            if not row:
                found.append(("empty_row", 1))
            continue
        found.append((kind, 1))
        if len(kinds) == 1:
            wanted = row[0].type
            to_come = around.supply[TYPES.index(wanted)] - types.count(wanted)
            found.append((f"{kind}_supply", to_come - 5))
            if wanted in sought:
                found.append(("rows_compete", 1))
            sought.append(wanted)
            welcome.add(wanted)
        elif len(kinds) == len(row):
            mixed += len(row) - 1.5
            welcome.update(other for other in TYPES if other not in kinds)
    found.append(("types_welcome", len(welcome)))

    for card in cards:
        if card.power:
            _add_power(found, card, types, sought, mixed, around)
    return found


def _add_power(
    found: Features,
    card: TribeCard,
    types: list[str],
    sought: list[str],
    mixed: float,
    around: Situation,
) -> None:
    if card.power in _LASTING_POWERS:
        found.append((_LASTING_POWERS[card.power], 1))
    match card.power:
        case Power.POINTS_PER_TWO:
            found.append(("pair_half_made", types.count(card.of or "") % 2))
            found.append(("pairs_of_a_sought_type", card.of in sought))
        case Power.CHEAPER_TYPE:
            found.append(("discount_on_a_sought_type", card.of in sought))
        case Power.MIXED_ROWS_SCORE_4:
            found.append(("mixed_rows_with_their_power", mixed))
        case Power.POINTS_IF_TEN_CARDS if len(types) < 10:
            found.append(
                ("ten_cards_in_reach", max(0, min(3, len(types) + around.rounds_left - 9)))
            )
        case Power.POINTS_IF_MORE_CARDS:
            lead = len(types) - around.opponent_built
            found += [("more_cards_now", lead > 0), ("lead_in_cards", max(-2, min(3, lead)))]
        case Power.OPPONENT_TWO_FIGURES if not around.figure_already_denied:
            found.append(("figure_denied", 1))


def of_hand(card: TribeCard, gain: float, needs_noble: bool) -> Features:
    """`gain` is what the reserved card would add to the worth of the rows."""
    goods, gold = card.costs[-1]
    return [
        ("reserved", 1),
        ("reserved_gain", gain),
        ("reserved_gain_above_three", max(0.0, gain - 3)),
        ("reserved_goods_cost", sum(goods)),
        ("reserved_gold_cost", gold),
        ("reserved_without_noble", not needs_noble),
    ]


def of_stores(goods: Stock, gold: int, stored: int, hurry: int) -> Features:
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
    if gold:
        found.append(("goods_with_gold", min(total, 5)))
    if stored:
        found += [("stored_gold", 1), ("only_stored_gold", not gold), ("fourth_gold", gold > 2)]
    if hurry:
        found += [("goods_in_haste", hurry * total), ("gold_in_haste", hurry * gold)]
    return found
