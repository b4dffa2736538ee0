"""Moves, travel and pushes, with the terms cross, landing, away, lane and open space."""

import pytest

from games.engines.target_rich.actions import Move, Play
from games.engines.target_rich.events import Moved
from games.engines.target_rich.grid import DISTANCE, NAMES, NUMBERS
from tests.games.engines.target_rich.scenes import FLAG, Scene, alpha, refused

SHOVE = alpha("Shove", "target: enemy, effects: {do: push, amount: 2, to: target}")
GATE = alpha("Gate", "space: {}, ongoing: {anchor: space, until: destroyed, travel: friendly}")


def toll(event):
    return f"""zones: {{name: Toll, spaces: [C4, C5]}}, triggers: {{
        when: {{event: {event}, subject: {{who: you, zone: Toll}}}},
        effects: {{do: damage, amount: 1, to: you}}}}"""


def paths(scene, to):
    return [move.path for move in scene.legal(Move) if move.to == to]


def test_a_hunter_moves_up_to_its_movement_and_never_diagonally():
    scene = Scene(at="B2 I1 A9 I9")
    near = {name for name in NAMES if 0 < DISTANCE[NUMBERS["B2"]][NUMBERS[name]] <= 3}
    assert sorted(move.to for move in scene.legal(Move)) == sorted(near)


@pytest.mark.parametrize(
    ("path", "rule"),
    [
        (("D4",), "broken_path"),
        (("C4", "C5", "C6", "C7"), "too_far"),
        (("D3",), "occupied"),
        (("D3", "E3"), "occupied"),
        (("B3", "A3"), "occupied"),
        (("C4", "C3"), "broken_path"),
        (("J3",), "no_such_space"),
        (("C4", "B4", "B5"), None),
        (("C4", "C5", "B5"), "route_not_offered"),
    ],
)
def test_a_path_is_checked_step_by_step(path, rule):
    scene = Scene(at="C3 D3 B3 I9")
    if rule is None:
        assert scene.move(*path).at == "B5 D3 B3 I9"
    else:
        with refused(rule):
            scene.move(*path)


def test_each_set_of_cards_crossed_has_its_own_route():
    scene = Scene(FLAG, at="C3 I1 A9 I9", hands={1: "flag"}).play("flag", space="C4").end(4)
    assert paths(scene, "D4") == [("D3", "D4"), ("C4", "D4")]
    assert paths(scene, "D2") == [("C2", "D2")]


def test_a_hunter_may_share_a_space_with_an_action_or_the_key():
    scene = Scene(FLAG, at="E3 E7 A9 I9", hands={1: "flag"}).play("flag", space="E4").end()
    assert scene.move("E6", "E5").end(3).move("E4").at == "E4 E5 A9 I9"
    assert scene.outcome is None


def test_every_step_is_a_crossing():
    assert Scene(rules=toll("crossed")).move("C4", "C5", "C6").hp[0] == 8


def test_only_the_end_of_a_move_is_a_landing():
    assert Scene(rules=toll("landed")).move("C4", "C5", "C6").hp[0] == 10
    assert Scene(rules=toll("landed")).move("C4", "C5").hp[0] == 9


def test_a_hazard_can_be_walked_around():
    scene = Scene(rules=toll("crossed"), at="B4 I1 A9 I9")
    assert paths(scene, "C3") == [("B3", "C3"), ("C4", "C3")]


def test_an_uninterrupted_move_is_one_event():
    moves = Scene(rules=toll("crossed")).move("B3", "B4", "B5").events(Moved)
    assert [(move.start, move.path) for move in moves] == [("C3", ("B3", "B4", "B5"))]


def test_a_hunter_who_is_stopped_on_the_way_lands_there():
    rules = """triggers: [
        {when: {event: crossed}, effects: {do: grant, stat: no_move, until: end_of_turn}},
        {when: {event: landed}, effects: {do: damage, amount: 1, to: you}}]"""
    scene = Scene(rules=rules).move("C4", "C5")
    assert (scene.at, scene.hp[0]) == ("C4 D3 A9 I9", 9)


def test_travel_is_one_step_for_those_who_may_use_it():
    scene = Scene(GATE, at="A1 H9 B1 I1", hands={1: "gate"}).play("gate", space="H8").end()
    assert paths(scene, "A2") == []
    scene.end(3)
    assert paths(scene, "H8") == [("H8",)]
    assert scene.move("H8", "H7", "H6").at == "H6 H9 B1 I1"


def test_travel_needs_a_point_of_movement():
    scene = Scene(rules="tunnels: [[A1, I5]]", at="D1 H9 A9 I9")
    assert paths(scene, "A1") == [("C1", "B1", "A1")]
    assert paths(scene, "I5") == []


@pytest.mark.parametrize(
    ("start", "end"),
    [("C5", "C7"), ("B3", "A3"), ("D5", "D7"), ("F4", "H4"), ("E5", "G5"), ("F9", "F9")],
)
def test_away_is_along_the_larger_gap_and_stops_at_an_edge(start, end):
    scene = Scene(SHOVE, at=f"C3 {start} A9 I9", hands={1: "shove"})
    assert scene.play("shove", target=2).hunter(2).space == end


def test_a_push_stops_at_a_hunter():
    scene = Scene(SHOVE, at="C3 D3 F3 I9", hands={1: "shove"})
    assert scene.play("shove", target=2).at == "C3 E3 F3 I9"


def test_hunters_pushed_together_do_not_block_each_other():
    blast = alpha("Blast", "effects: {do: push, amount: 2, to: enemy}")
    assert Scene(blast, at="C3 D3 A9 E3", hands={1: "blast"}).play("blast").at == "C3 F3 A9 G3"


@pytest.mark.parametrize(("event", "hp"), [("crossed", 8), ("landed", 10)])
def test_a_push_crosses_but_does_not_land(event, hp):
    scene = Scene(SHOVE, rules=toll(event), at="C2 C3 A9 I9", hands={1: "shove"})
    assert scene.play("shove", target=2).hp[1] == hp


def test_a_lane_runs_from_edge_to_edge():
    beam = alpha("Beam", "effects: {do: damage, amount: 1, to: {who: any, lane: yes, beyond: 0}}")
    assert Scene(beam, at="A1 I1 A9 B2", hands={1: "beam"}).play("beam").hp == [10, 9, 9, 10]


def test_an_open_space_has_no_hunter_action_or_key():
    scene = Scene(FLAG, at="E4 E3 A9 I9", hands={1: "flag flag"}).play("flag", space="D4").end(4)
    offered = {play.space for play in scene.legal(Play)}
    assert len(offered) == 25 - 4
    assert not offered & {"E4", "E3", "D4", "E5"}
