import json

from bots.players.target_rich import tuning
from bots.players.target_rich.appraisal import sense_of
from bots.players.target_rich.chances import WEIGHTS_FILE, Fitted
from bots.players.target_rich.features import GROUPS
from bots.players.target_rich.levels import EASY
from tests.games.engines.target_rich.scenes import Scene


def test_each_feature_has_a_weight():
    weights = json.loads(WEIGHTS_FILE.read_text())
    assert {group: tuple(names) for group, names in weights.items()} == GROUPS


def test_a_few_matches_teach_that_hp_is_good():
    records = [tuning.record_match(EASY, "tests", number) for number in range(8)]
    fitted = Fitted(tuning.by_name(tuning.fit(records, [0.0] * tuning.SIZE)))
    hurt, healthy = (Scene(hp={seat: 3, seat + 2: 3}).state for seat in (1, 2))
    sense = sense_of(hurt.lineup)
    assert fitted.chance(hurt, sense, 1) < 0.4 < 0.6 < fitted.chance(healthy, sense, 1)
