"""What the contract tests need to know about Target Rich."""

from collections import Counter

from games.contract.harness import Harness
from games.engines.target_rich.actions import PASS, SHAPES
from games.engines.target_rich.game import GAME
from games.engines.target_rich.library import SEATS, team_of
from games.engines.target_rich.piles import owner_of


class TargetRich(Harness):
    game = GAME
    games = 16

    def cards(self, state):
        found = Counter((seat, card) for seat in SEATS for card in state.hands[seat])
        found.update((seat, card) for seat in SEATS for card in state.discards[seat])
        found.update((owner_of(state, t, card), card) for t in (1, 2) for card in state.decks[t])
        found.update((placed.owner, placed.scope.card) for placed in state.in_play)
        found.update(state.resolving)
        return found

    def twin(self, state, seat, rng):
        state = self.engine.clone(state)
        state.secret = rng.randbytes(32)
        for team in (1, 2):
            deck = list(state.decks[team])
            for holder in (team, team + 2) if seat is None or team_of(seat) != team else ():
                seen = Counter(card for other, card in state.resting if other == holder)
                unseen = list((Counter(state.hands[holder]) - seen).elements())
                deck += unseen
                own = [card for card in deck if owner_of(state, team, card) == holder]
                dealt = rng.sample(own, len(unseen))
                for card in dealt:
                    deck.remove(card)
                state.hands[holder] = tuple(sorted([*seen.elements(), *dealt]))
            rng.shuffle(deck)
            state.decks[team] = tuple(deck)
        state.answers = tuple((each, a if each == seat else PASS) for each, a in state.answers)
        state.throws = tuple(
            (each, t if each == seat else rng.choice(SHAPES)) for each, t in state.throws
        )
        return state

    def has_secrets(self, state):
        return any(state.decks)
