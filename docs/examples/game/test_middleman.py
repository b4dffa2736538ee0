from collections import Counter

from middleman.rules import CARDS, SEATS, Middleman

from games.contract import Contract


class TestMiddleman(Contract):
    game = Middleman()

    def cards(self, state):
        """The 18 that were dealt. A sample may guess others, so only their number counts."""
        held = [card for hand in state.hands.values() for card in hand]
        return Counter(cards=len({*held, *state.bids.values(), *state.spent}))

    def twin(self, state, seat, rng):
        twin = self.engine.clone(state)
        others = [other for other in SEATS if other != seat]
        face_down = [other for other in others if other in twin.bids and other != twin.leader]
        seen = [*twin.hands.get(seat, []), *twin.spent]
        seen += [card for bidder, card in twin.bids.items() if bidder not in face_down]
        unseen = [card for card in CARDS if card not in seen]
        rng.shuffle(unseen)
        for other in others:
            twin.hands[other] = sorted(unseen.pop() for _ in twin.hands[other])
        for other in face_down:
            twin.bids[other] = unseen.pop()
        twin.lots[1:] = rng.sample(twin.lots[1:], len(twin.lots[1:]))
        return twin
