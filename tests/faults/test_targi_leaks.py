"""Nothing that can be read tells the order of a deck or a face-down card."""

from games.models import Match
from tests.support.players import ME, bot
from tests.support.positions import CENTRE, targi_actions, targi_opening
from tests.support.twins import all_readable

TRIBES = ["well_1", "camp_1", "oasis_1", "targia_1"]
SANDBOXES = [
    {"seed": "one", "draws": {"goods": [*CENTRE["goods"], "gold"], "tribe": [*TRIBES, "well_9"]}},
    {"seed": "two", "draws": {"goods": [*CENTRE["goods"], "choice"], "tribe": [*TRIBES, "camp_9"]}},
]


def test_twins_are_alike_in_their_first_state(ada, bob, cy):
    one, two = (targi_opening(ada, bob, sandbox=each, visibility="public") for each in SANDBOXES)

    for viewer in (ada, bob, cy):
        assert all_readable(viewer, one["id"]) == all_readable(viewer, two["id"])


def test_twins_are_alike_with_different_cards_face_down_until_they_draw(ada, bob, cy):
    twins = [targi_actions(ada, bob, sandbox=each, visibility="public") for each in SANDBOXES]
    one, two = (ada.move(match, {"type": "take_goods", "cell": 3}) for match in twins)

    for viewer in (ada, bob, cy):
        assert all_readable(viewer, one["id"]) == all_readable(viewer, two["id"])
    one, two = (ada.move(match, {"type": "caravan"}) for match in (one, two))
    assert all_readable(cy, one["id"]) != all_readable(cy, two["id"])


def test_twenty_matches_of_one_instant_have_different_deals_and_show_no_secret(clock, ada):
    matches = [ada.create(seats=[ME, bot()]) for _ in range(20)]

    assert len({str(match["state"]) for match in matches}) == 20
    assert len({match["secret_hash"] for match in matches}) == 20
    for stored in Match.objects.all()[:3]:
        assert not any(stored.secret in text for text in all_readable(ada, stored.id))
