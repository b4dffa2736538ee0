"""Writes each event, with its sentence, into a log."""

from collections.abc import Iterable

from games.engines.events import Entry, Log, mention
from games.engines.targi import board, events, scoring
from games.engines.targi.actions import Build, Rearrange
from games.engines.targi.cards import GoodsCard, Power, TribeCard
from games.engines.targi.goods import Amounts, Stock, amounts, only
from games.engines.targi.state import GOODS_CARD, Player, State
from games.engines.targi.wording import (
    BORDER_NAMES,
    a_card,
    amounts_text,
    counted,
    goods_text,
    listed,
    moves_text,
    payment_text,
    raid_text,
)

_ENDINGS = {
    "twelve_cards": "A twelfth tribe card ends the game.",
    "last_raid": "The last raid ends the game.",
    "time_limit": "Time is up.",
}


def _says(player: Player, deed: str) -> str:
    return f"{mention(player.seat)} {deed}."


def _from(cell: int | None) -> str:
    return f" from cell {cell}" if cell else ""


def cards_turned_up(log: Log, state: State, cells: Iterable[int]) -> None:
    cards = {cell: state.centre[cell - 1] for cell in cells}
    shown = "; ".join(f"{a_card(card)} on cell {cell}" for cell, card in cards.items())
    placed = tuple(events.CellCard(cell, card.id) for cell, card in cards.items())
    log.append(Entry(events.CardsTurnedUp(f"New in the centre: {shown}.", placed)))


def round_started(log: Log, state: State) -> None:
    text = (
        f"Round {state.round} begins with the robber on {state.robber} "
        f"({BORDER_NAMES[state.robber]}). {mention(state.first_seat)} places first."
    )
    log.append(Entry(events.RoundStarted(text, state.round, state.first_seat, state.robber)))


def figure_lost(log: Log, player: Player) -> None:
    text = _says(player, "places only two figures this round")
    log.append(Entry(events.FigureLost(text, player.seat)))


def figure_placed(log: Log, player: Player, border: int) -> None:
    text = _says(player, f"places a figure on {border} ({BORDER_NAMES[border]})")
    log.append(Entry(events.FigurePlaced(text, player.seat, border)))


def markers_placed(log: Log, player: Player) -> None:
    cells = board.members(player.markers)
    where = listed([str(cell) for cell in cells])
    deeds = ("gets no marker", f"puts a marker on cell {where}", f"puts markers on cells {where}")
    log.append(Entry(events.MarkersPlaced(_says(player, deeds[len(cells)]), player.seat, cells)))


def good_collected(log: Log, player: Player, border: int) -> None:
    gained = amounts(only(board.BORDER_GOODS[border]))
    text = _says(player, f"collects {amounts_text(gained)} from border card {border}")
    log.append(Entry(events.GoodCollected(text, player.seat, border, gained)))


def goods_card_used(log: Log, player: Player, card: GoodsCard, cell: int | None) -> None:
    text = _says(player, f"takes {a_card(card)}{_from(cell) or ' from the Caravan'}")
    gained = amounts(card.goods, card.gold, card.points)
    log.append(Entry(events.GoodsCardUsed(text, player.seat, card.id, cell, gained)))


def goods_chosen(log: Log, state: State, goods: Stock) -> None:
    player, reason = state.player, state.choice_reason or GOODS_CARD
    through = "" if reason == GOODS_CARD else " through a power"
    text = _says(player, f"chooses {goods_text(goods)}{through}")
    log.append(Entry(events.GoodsChosen(text, player.seat, reason, amounts(goods))))


def goods_reshuffled(log: Log, count: int) -> None:
    text = f"The {count} discarded goods cards are shuffled into a new deck."
    log.append(Entry(events.GoodsReshuffled(text, count)))


def traded(log: Log, player: Player, paid: Amounts, gained: Amounts) -> None:
    text = _says(player, f"trades {amounts_text(paid)} for {amounts_text(gained)}")
    log.append(Entry(events.Traded(text, player.seat, paid, gained)))


def sold(log: Log, player: Player, paid: Amounts, points: int) -> None:
    text = _says(player, f"sells {amounts_text(paid)} for {counted(points, 'point')}")
    log.append(Entry(events.Sold(text, player.seat, paid, amounts(points=points))))


def marker_moved(log: Log, player: Player, from_cell: int, to_cell: int) -> None:
    text = _says(player, f"moves a marker from cell {from_cell} to cell {to_cell}")
    log.append(Entry(events.MarkerMoved(text, player.seat, from_cell, to_cell)))


def tribe_card_drawn(log: Log, player: Player, card: TribeCard) -> None:
    text = _says(player, f"draws {a_card(card)} through Tribal Expansion")
    log.append(Entry(events.TribeCardDrawn(text, player.seat, card.id)))


def card_built(
    log: Log, player: Player, card: TribeCard, action: Build, cell: int | None, gold_from_card: int
) -> None:
    source, row, pay = action.source, action.row, action.pay
    origin = {"noble": " through the Noble", "hand": " from the hand"}.get(source, _from(cell))
    price = payment_text(pay, gold_from_card)
    text = _says(player, f"builds {a_card(card)}{origin} in row {row} for {price}")
    paid = amounts(pay.stock, pay.gold)
    event = events.CardBuilt(text, player.seat, card.id, source, cell, row, paid, gold_from_card)
    log.append(Entry(event))


def card_reserved(log: Log, player: Player, card: TribeCard, cell: int | None) -> None:
    text = _says(player, f"reserves {a_card(card)}{_from(cell)}")
    log.append(Entry(events.CardReserved(text, player.seat, card.id, cell)))


def card_discarded(log: Log, player: Player, card: TribeCard, cell: int | None) -> None:
    text = _says(player, f"discards {a_card(card)}{_from(cell)}")
    log.append(Entry(events.CardDiscarded(text, player.seat, card.id, cell)))


def power_used(log: Log, player: Player, power: Power, gained: Amounts) -> None:
    text = _says(player, f"gains {amounts_text(gained)} through a power")
    log.append(Entry(events.PowerUsed(text, player.seat, power.value, gained)))


def rows_rearranged(log: Log, state: State, action: Rearrange) -> None:
    player = state.player
    moves = moves_text(player.rows, action)
    text = _says(player, f"moves {moves}" if moves else "leaves the rows as they are")
    log.append(Entry(events.RowsRearranged(text, player.seat, action.rows)))


def gold_lost(log: Log, player: Player, gold: int) -> None:
    text = _says(player, f"loses {gold} gold above the limit of {board.GOLD_LIMIT}")
    log.append(Entry(events.LimitApplied(text, player.seat, amounts(gold=gold))))


def goods_returned(log: Log, player: Player, goods: Stock) -> None:
    text = _says(player, f"returns {goods_text(goods)} above the limit of {board.GOODS_LIMIT}")
    log.append(Entry(events.LimitApplied(text, player.seat, amounts(goods))))


def turn_ended(log: Log, player: Player) -> None:
    log.append(Entry(events.TurnEnded(_says(player, "ends the turn"), player.seat)))


def raid_started(log: Log, border: int) -> None:
    text = f"The robber raids: each player owes {raid_text(border)}."
    log.append(Entry(events.RaidStarted(text, border)))


def raid_answered(log: Log, state: State, method: str, paid: Amounts) -> None:
    player = state.player
    forfeit = board.RAIDS[state.robber].points if method == "unable" else 0
    if forfeit:
        deed = f"cannot pay, so {mention(state.opponent.seat)} gains {counted(forfeit, 'point')}"
    elif method == "exempt":
        deed = "is exempt from the raid"
    else:
        deed = f"pays the robber {amounts_text(paid)}"
    log.append(Entry(events.RaidAnswered(_says(player, deed), player.seat, method, paid, forfeit)))


def game_ended(log: Log, state: State) -> None:
    assert state.end_reason is not None
    scores, winners = scoring.totals(state), scoring.winners(state)
    high, low = max(scores), min(scores)
    if not winners:
        verdict = f"It is a draw at {high} points each."
    elif high > low:
        verdict = f"{mention(winners[0])} wins by {high} points to {low}."
    else:
        by = "goods" if state.player.gold == state.opponent.gold else "gold"
        verdict = f"Both have {high} points, and {mention(winners[0])} wins with more {by}."
    text = f"{_ENDINGS[state.end_reason]} {verdict}"
    log.append(Entry(events.GameEnded(text, state.end_reason, winners, scores)))
