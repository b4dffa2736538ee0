"""Openings of rounds, for fitting weights: their features, and variations of them."""

from collections import defaultdict
from dataclasses import replace
from random import Random
from typing import Any

from bots.players.targi import features
from bots.players.targi.tableau import Outlook, Tableau
from bots.players.targi.weights import Weights
from games.engines.targi.board import FIGURES, GOLD_LIMIT, GOODS_LIMIT, ROUNDS, TABLEAU_SIZE
from games.engines.targi.cards import Power, TribeCard
from games.engines.targi.state import Player, State


def leads(state: State, weights: Weights) -> dict[str, float]:
    """Seat 1's lead in each feature. Features that speak of a card's gain rest on `weights`."""
    one, two = state.players
    found: dict[str, float] = defaultdict(float)
    for sign, player, opponent in ((1, one, two), (-1, two, one)):
        for name, amount in _features(state, player, opponent, weights):
            found[name] += sign * amount
    return {name: amount for name, amount in found.items() if abs(amount) > 1e-9}


def _features(
    state: State, player: Player, opponent: Player, weights: Weights
) -> features.Features:
    # The start of a round has already turned a lost figure into one placement fewer.
    opponent = replace(opponent, loses_figure=opponent.figures_to_place < FIGURES)
    around = features.situation(state, player, opponent, ROUNDS + 1 - state.round)
    rows = Tableau(player.rows, Outlook(weights, around, None, 0.0, False))
    shape, first = features.Shape(player.rows), player.seat == state.first_seat
    found = [(features.PLACES_FIRST, float(first)), *features.of_shape(shape, around)]
    for card in sum(player.rows, ()):
        found += features.of_power(card, shape, around)
    hurry = features.haste(player.built, around)
    needs = features.needs(player.built, player.reserved, player.powers)
    found += features.of_stores(player.goods, player.gold, player.gold_on_card, hurry, needs)
    if player.reserved:
        found += rows.hand_features(player.reserved)
    # The cards in the centre count for what they offer beyond as many unseen ones.
    on_offer = [card for card in state.centre if isinstance(card, TribeCard)]
    share = len(on_offer) / len(state.tribe_deck)
    for cards, part in ((on_offer, 1.0), (state.tribe_deck, -share)):
        for card in cards:
            found += [(name, part * amount) for name, amount in rows.offer_features(card, first)]
    return found


def varied(state: State, rng: Random) -> State:
    """A position like this one. A search weighs many tribes that good play would never reach."""
    state = state.clone()
    rng.shuffle(state.tribe_deck)
    rng.shuffle(state.goods_deck)
    for player in state.players:
        _vary_cards(player, state.tribe_deck, rng)
        _vary_stores(player, rng)
    for player, opponent in (state.players, state.players[::-1]):
        denied = Power.OPPONENT_TWO_FIGURES in opponent.powers and rng.random() < 0.3
        player.figures_to_place = FIGURES - denied
    rng.shuffle(state.centre)
    for at, card in enumerate(state.centre):
        if rng.random() < 0.3:
            deck: list[Any] = state.tribe_deck if isinstance(card, TribeCard) else state.goods_deck
            deck.insert(0, card)
            state.centre[at] = deck.pop()
    return state


def _vary_cards(player: Player, deck: list[TribeCard], rng: Random) -> None:
    def swapped(card: TribeCard) -> TribeCard:
        deck.append(card)
        other = rng.choice([each for each in deck if each.type == card.type])
        deck.remove(other)
        return other

    rows = [[swapped(card) if rng.random() < 0.6 else card for card in row] for row in player.rows]
    rng.shuffle(deck)
    row = rng.choice(rows)
    if row and rng.random() < 0.3:
        deck.insert(0, row.pop())
    player.lay_out(rows)
    if player.built < TABLEAU_SIZE - 1 and rng.random() < 0.2:
        rows[rng.choice(player.open_rows)].append(deck.pop())
        player.lay_out(rows)
    if rng.random() < 0.6:
        if player.reserved:
            deck.insert(0, player.reserved)
        player.reserved = deck.pop() if rng.random() < 0.5 else None


def _vary_stores(player: Player, rng: Random) -> None:
    goods = [max(0, held + rng.choice((-1, 0, 0, 0, 1))) for held in player.goods]
    rng.shuffle(goods)
    if sum(goods) <= GOODS_LIMIT:
        player.goods = goods[0], goods[1], goods[2]
    if rng.random() < 0.4:
        player.gold = rng.randint(0, GOLD_LIMIT)
    player.gold_on_card = int(Power.GOLD_ON_CARD in player.powers and rng.random() < 0.5)
