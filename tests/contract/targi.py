"""What the contract tests need to know about Targi."""

from collections import Counter

from games.contract.harness import Harness
from games.engines.targi.board import members
from games.engines.targi.cards import GoodsCard
from games.engines.targi.game import GAME


class Targi(Harness):
    game = GAME
    has_time_limit = True

    def cards(self, state):
        found = [*state.centre, state.drawn]
        found += state.goods_deck + state.goods_discards + state.tribe_deck + state.tribe_discards
        for player in state.players:
            found += sum(player.rows, (player.reserved,))
        return Counter(card.id for card in found if card)

    def twin(self, state, seat, rng):
        state = self.engine.clone(state)
        state.secret = rng.randbytes(32)
        face_down = {
            cell: state.goods_deck
            if type(state.centre[cell - 1]) is GoodsCard
            else state.tribe_deck
            for cell in members(state.face_down)
        }
        for cell, deck in face_down.items():
            deck.append(state.centre[cell - 1])
        rng.shuffle(state.goods_deck)
        rng.shuffle(state.tribe_deck)
        for cell, deck in face_down.items():
            state.centre[cell - 1] = deck.pop()
        return state

    def has_secrets(self, state):
        return True
