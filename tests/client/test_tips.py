"""Tips in a first match. The tests of whole games check that they cover nothing."""

import pytest

from tests.client import positions
from tests.support.players import ME, bot

pytestmark = pytest.mark.browser


def test_each_tip_comes_once_when_it_is_due_and_all_can_be_turned_off(phone, me, pair):
    tip = phone.page.locator(".tip")
    phone.open(positions.targi(pair))
    phone.my_move()
    assert tip.count() == 0, "A match between people has a tip"

    match = me.create(seats=[ME, bot("beginner")], sandbox={"first_seat": 1})
    phone.open(match)
    phone.sees(".tip", "Most points wins")
    phone.fits()
    phone.button("Dismiss this tip").tap()
    phone.sees(".tip", "The bulb")
    phone.page.reload()
    phone.sees(".dock .hint", "Tap an outlined card")
    assert tip.count() == 0

    me.move(match)
    phone.sees(".tip", "Where their lines cross")
    phone.tap(".tip .link")
    phone.sees("#notices", "Tips are off")
    assert tip.count() == 0
    phone.button("Dismiss").tap()
    phone.button("Match menu").tap()
    phone.button("Turn tips on").tap()
    phone.sees(".tip", "Most points wins")
