"""Tiny positions for tests. Seat 1 is to play, and is the first player unless told otherwise."""

import pytest

from games.engines.protocol import IllegalAction, Setup
from games.engines.registry import builtin_engine
from games.engines.rng import secret_from_seed
from games.engines.targi import options
from games.engines.targi.actions import Build, Payment, Place
from games.engines.targi.board import CELLS, as_set
from games.engines.targi.state import ACT, PAY_RAID, Player

ENGINE = builtin_engine("targi")
CARDS = ENGINE.cards

ELEVEN_CARDS = (
    "camp_1 camp_2 camp_3 well_1 / oasis_1 oasis_2 well_2 well_3 / targia_1 targia_2 oasis_3"
)


def new_game(seed="test", first_seat=1, log=None, **draws):
    return ENGINE.start(Setup(secret_from_seed(seed), first_seat=first_seat, draws=draws), log)


def tribe(rows="", reserved=None, figures=(), markers=(), goods=(0, 0, 0), gold=0, **fields):
    """A player who holds nothing but 4 points. `rows` reads "camp_1 camp_2 / well_1"."""
    player = Player(0, goods, gold, figures=as_set(figures), markers=as_set(markers), **fields)
    player.reserved = CARDS.tribes[reserved] if reserved else None
    lines = [*rows.split("/"), "", ""][:3]
    player.lay_out([CARDS.tribes[card] for card in line.split()] for line in lines)
    return player


def turn(
    centre=None, opponent=None, round=1, first_seat=1, next_goods=None, next_tribe=None, **own
):
    """Seat 1's action phase. A spare figure keeps the opponent's turn from ending unasked."""
    state = new_game()
    state.phase, state.round, state.first_seat = ACT, round, first_seat
    state.robber = round + (round - 1) // 3
    state.player = tribe(**own)
    state.opponent = opponent or tribe(figures=[15] if first_seat == 1 else [])
    state.player.seat, state.opponent.seat = 1, 2
    _deal_around(state, centre or {}, next_goods, next_tribe)
    return options.refresh(state)


def _deal_around(state, centre, next_goods, next_tribe):
    """Put the named cards in place and deal the others, so that no card exists twice."""
    state.goods_deck, state.tribe_deck = list(CARDS.goods_deck), list(CARDS.tribe_deck)
    named = [CARDS.find(card) for card in (*centre.values(), next_goods, next_tribe) if card]
    held = [card for p in state.players for card in sum(p.rows, (p.reserved,)) if card]
    for card in named + held:
        (state.tribe_deck if card.id in CARDS.tribes else state.goods_deck).remove(card)
    for cell in CELLS:
        deck = state.goods_deck if cell % 2 else state.tribe_deck
        state.centre[cell - 1] = CARDS.find(centre[cell]) if cell in centre else deck.pop(0)
    for deck, card in ((state.goods_deck, next_goods), (state.tribe_deck, next_tribe)):
        if card:
            deck.append(CARDS.find(card))


def offered(card, **position):
    """A turn with a marker on that card, and a figure on pepper so that the turn goes on."""
    return turn(**{"centre": {2: card}, "markers": [2], "figures": [6], **position})


def raid(border, **position):
    """Seat 1 is about to pay first, and seat 2 will have a choice."""
    position.setdefault("opponent", tribe(goods=(3, 3, 3), gold=1))
    state = turn(round=border // 4 * 3, **position)
    state.phase, state.robber = PAY_RAID, border
    return options.refresh(state)


def play(state, *actions, log=None):
    for action in actions:
        ENGINE.apply(state, state.player.seat, action, log)
    return state


def placed(*borders, state=None):
    return play(state or new_game(), *map(Place, borders))


def me(state):
    return ENGINE.view(state, 1).players[0]


def them(state):
    return ENGINE.view(state, 1).players[1]


def goods(player):
    return player.dates, player.salt, player.pepper


def legal(state, kind):
    return [action for action in state.options if isinstance(action, kind)]


def payments(state, source="centre"):
    """Each way to pay, as dates, salt, pepper and gold."""
    return {(*a.pay.stock, a.pay.gold) for a in legal(state, Build) if a.source == source}


def build(card, *pay, source="centre", row=1):
    return Build(card, source, row, Payment(*pay))


def built(card, rows="", row=1, **position):
    """Just after building that card from the centre, for exactly its first cost."""
    cost, gold = CARDS.tribes[card].costs[0]
    state = offered(card, rows=rows, goods=cost, gold=gold, **position)
    return play(state, build(card, *cost, gold, row=row))


def refusal(state, action):
    with pytest.raises(IllegalAction) as refused:
        play(state, action)
    return refused.value
