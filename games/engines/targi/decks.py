"""Shuffling, dealing and drawing."""

from collections.abc import Sequence
from typing import TypeVar

from games.engines import rng
from games.engines.events import Log
from games.engines.targi import narration
from games.engines.targi.board import CELLS
from games.engines.targi.cards import GoodsCard, TribeCard
from games.engines.targi.state import State

C = TypeVar("C", GoodsCard, TribeCard)


def deal(state: State, goods_draws: Sequence[str], tribe_draws: Sequence[str]) -> None:
    tribes = rng.shuffled(state.secret, "tribe", state.cards.tribe_deck)
    state.tribe_deck, _ = _stacked(tribes, tuple(tribe_draws))
    state.goods_draws = tuple(goods_draws)
    _shuffle_goods(state, state.cards.goods_deck)
    state.centre = [(state.goods_deck if cell % 2 else state.tribe_deck).pop() for cell in CELLS]


def draw_goods(state: State, log: Log | None) -> GoodsCard:
    card = state.goods_deck.pop()
    if not state.goods_deck:
        _shuffle_goods(state, state.goods_discards)
        state.goods_discards = []
        if log is not None:
            narration.goods_reshuffled(log, len(state.goods_deck))
    return card


def use_cell(state: State, cell: int, log: Log | None) -> None:
    """Take the player's marker back, and refill the cell face down from the other deck."""
    state.player.markers ^= 1 << cell
    state.face_down |= 1 << cell
    if type(state.centre[cell - 1]) is GoodsCard:
        # Even twelve draws by Tribal Expansion and every possible refill leave cards in this deck.
        state.centre[cell - 1] = state.tribe_deck.pop()
    else:
        state.centre[cell - 1] = draw_goods(state, log)


def _shuffle_goods(state: State, cards: Sequence[GoodsCard]) -> None:
    state.goods_shuffles += 1
    deck = rng.shuffled(state.secret, f"goods:{state.goods_shuffles}", cards)
    state.goods_deck, state.goods_draws = _stacked(deck, state.goods_draws)


def _stacked(deck: list[C], draws: tuple[str, ...]) -> tuple[list[C], tuple[str, ...]]:
    """The deck with a sandbox's cards on top, and the part of its list that outlasts the deck."""
    top: list[C] = []
    for card_id in draws[: len(deck)]:
        card = next((card for card in deck if card.id == card_id), None)
        if card is None:
            draws = ()
            break
        deck.remove(card)
        top.append(card)
    return deck + top[::-1], draws[len(top) :]
