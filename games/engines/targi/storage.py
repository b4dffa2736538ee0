"""A state is its view plus its secrets. Storing keeps both, and sampling guesses the secrets."""

from random import Random
from typing import Any

import msgspec

from games.engines.rng import SECRET_BYTES
from games.engines.targi import board, options
from games.engines.targi.cards import Cards
from games.engines.targi.goods import GOODS
from games.engines.targi.state import Player, State
from games.engines.targi.view import Tribe, View, ids, view


class Secrets(msgspec.Struct, frozen=True):
    secret: bytes
    face_down: tuple[str, ...]
    """In the order of their cells."""
    goods_deck: tuple[str, ...]
    tribe_deck: tuple[str, ...]
    goods_shuffles: int
    goods_draws: tuple[str, ...]


class Stored(msgspec.Struct, frozen=True):
    """A change to this, or to anything in `View`, is a new state format."""

    view: View
    secrets: Secrets


def dump(state: State) -> Any:
    secrets = Secrets(
        secret=state.secret,
        face_down=ids(state.centre[cell - 1] for cell in board.members(state.face_down)),
        goods_deck=ids(state.goods_deck),
        tribe_deck=ids(state.tribe_deck),
        goods_shuffles=state.goods_shuffles,
        goods_draws=state.goods_draws,
    )
    return msgspec.json.decode(msgspec.json.encode(Stored(view(state), secrets)))


def load(cards: Cards, data: Any) -> State:
    stored = msgspec.convert(data, Stored)
    return _assemble(cards, stored.view, stored.secrets)


def sample(cards: Cards, seen: View, rng: Random) -> State:
    shown = [cell.card for cell in seen.centre]
    shown += seen.goods_deck.discards + seen.tribe_deck.discards
    shown.append(seen.turn.drawn_card if seen.turn else None)
    for tribe in seen.players:
        shown += sum(tribe.rows, (tribe.reserved,))
    unseen = {"goods": list(ids(cards.goods_deck)), "tribe": list(cards.tribes)}
    for card in filter(None, shown):
        unseen["tribe" if card in cards.tribes else "goods"].remove(card)
    for deck in unseen.values():
        rng.shuffle(deck)
    face_down = tuple(unseen[cell.deck].pop() for cell in seen.centre if cell.card is None)
    secret = rng.randbytes(SECRET_BYTES)
    secrets = Secrets(secret, face_down, tuple(unseen["goods"]), tuple(unseen["tribe"]), 0, ())
    return _assemble(cards, seen, secrets)


def _assemble(cards: Cards, seen: View, secrets: Secrets) -> State:
    turn = seen.turn
    one, two = (_player(cards, tribe) for tribe in seen.players)
    player, opponent = (two, one) if turn and turn.seat == 2 else (one, two)
    face_down = iter(secrets.face_down)
    state = State(
        cards=cards,
        secret=secrets.secret,
        player=player,
        opponent=opponent,
        first_seat=seen.first_seat,
        centre=[cards.find(cell.card or next(face_down)) for cell in seen.centre],
        face_down=board.as_set([cell.cell for cell in seen.centre if cell.card is None]),
        goods_deck=[cards.goods[card] for card in secrets.goods_deck],
        tribe_deck=[cards.tribes[card] for card in secrets.tribe_deck],
        goods_discards=[cards.goods[card] for card in seen.goods_deck.discards],
        tribe_discards=[cards.tribes[card] for card in seen.tribe_deck.discards],
        goods_shuffles=secrets.goods_shuffles,
        goods_draws=secrets.goods_draws,
        round=seen.round,
        last_round=seen.last_round,
        robber=seen.robber,
        phase=seen.phase,
        end_reason=seen.end_reason,
    )
    if turn:
        state.turn = turn.number
        state.drawn = cards.tribes[turn.drawn_card] if turn.drawn_card else None
        if turn.choice:
            state.choice_count, state.choice_reason = turn.choice.count, turn.choice.reason
        state.trades = turn.trades
        state.hand_power_used = turn.hand_power_used
        state.goods_from_cards = frozenset(map(GOODS.index, turn.goods_from_cards))
        state.extra_goods_taken = frozenset(map(GOODS.index, turn.extra_goods_taken))
    return options.refresh(state)


def _player(cards: Cards, tribe: Tribe) -> Player:
    player = Player(
        seat=tribe.seat,
        goods=(tribe.dates, tribe.salt, tribe.pepper),
        gold=tribe.gold,
        points=tribe.points,
        reserved=cards.tribes[tribe.reserved] if tribe.reserved else None,
        gold_on_card=tribe.gold_on_card,
        figures_to_place=tribe.figures_to_place,
        figures=board.as_set(tribe.figures),
        markers=board.as_set(tribe.markers),
        loses_figure=tribe.loses_figure_next_round,
    )
    player.lay_out([cards.tribes[card] for card in row] for row in tribe.rows)
    return player
