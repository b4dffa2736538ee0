"""The example passes the contract, and the contract catches what an author might get wrong."""

import runpy
from dataclasses import replace

import pytest

from bots.players.contract import BotContract
from games.engines.events import Entry
from tests.support.middleman import EXAMPLE, plugin, registered

Middleman = type(plugin().rules[0])
Example = runpy.run_path(str(EXAMPLE / "test_middleman.py"))["TestMiddleman"]


class TestMiddleman(Example, BotContract):
    @pytest.fixture(autouse=True)
    def installed(self):
        with registered(replace(plugin(), rules=[self.game])):
            yield


class ShowsBids(Middleman):
    def view(self, state, seat):
        view = super().view(state, seat)
        view.bids = dict(state.bids)
        return view


class TellsBids(Middleman):
    def play(self, state, seat, action, log):
        told = []
        super().play(state, seat, action, told)
        log += [Entry(entry.private or entry.public) for entry in told]


class ClaimsToRevealNothing(Middleman):
    def reveals(self, state, seat, action):
        return False


class SharesItsHand(Middleman):
    def view(self, state, seat):
        view = super().view(state, seat)
        view.hand = state.hands[seat] if seat else []
        return view


@pytest.mark.parametrize(
    ("faulty", "test"),
    [
        (ShowsBids, "views_options_labels_and_reveals_are_the_same_in_twins"),
        (TellsBids, "events_do_not_give_away_a_choice_that_the_view_hides"),
        (ClaimsToRevealNothing, "an_action_that_does_not_reveal_has_the_same_result_in_twins"),
        (SharesItsHand, "looking_changes_nothing_and_views_do_not_follow_the_state"),
    ],
)
def test_the_contract_catches_a_fault(faulty, test):
    contract = Example()
    contract.game = faulty()

    with pytest.raises(AssertionError):
        getattr(contract, f"test_{test}")()
