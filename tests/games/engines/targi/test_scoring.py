import pytest

from games.engines.targi.actions import PayRaid
from tests.games.engines.targi.positions import ENGINE, me, play, raid, tribe, turn


def test_the_publishers_example_scores_33():
    rows = (
        "oasis_5 oasis_1 oasis_4 oasis_3 / targia_1 well_9 camp_8 camel_rider_6"
        " / camel_rider_7 targia_8 well_6 well_3"
    )
    score = me(turn(rows=rows, points=3)).score
    assert (score.printed, score.rows, score.powers, score.tokens, score.total) == (21, 6, 3, 3, 33)


@pytest.mark.parametrize(
    ("row", "bonus"),
    [
        ("well_1 well_2 well_3 well_5", 4),
        ("well_1 camp_1 oasis_1 targia_1", 2),
        ("well_1 well_2 oasis_1 targia_1", 0),
        ("well_1 well_2 well_3", 0),
        ("well_1 camp_1 oasis_1", 0),
    ],
)
def test_only_a_full_row_of_one_type_or_of_four_scores(row, bonus):
    assert me(turn(rows=row)).score.by_row == (bonus, 0, 0)


def test_a_reserved_card_scores_nothing():
    assert me(turn(reserved="well_1")).score.total == 4


@pytest.mark.parametrize(
    ("own", "other", "winners"),
    [
        ({"points": 5, "gold": 1}, {"gold": 3}, (1,)),
        ({"gold": 1, "goods": (9, 0, 0)}, {"gold": 2}, (2,)),
        ({"gold": 1, "goods": (1, 1, 1)}, {"gold": 1, "goods": (2, 0, 0)}, (1,)),
        ({"gold": 1, "goods": (1, 1, 0)}, {"gold": 1, "goods": (2, 0, 0)}, ()),
        ({"gold": 1, "gold_on_card": 1}, {"gold": 1}, ()),
    ],
)
def test_points_decide_then_gold_then_goods(own, other, winners):
    state = play(raid(16, opponent=tribe(**other), **own), PayRaid("gold"), PayRaid("gold"))
    assert ENGINE.outcome(state).winners == winners
