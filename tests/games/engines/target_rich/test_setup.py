import pytest

from games.engines.protocol import Setup, SetupError
from games.engines.registry import builtin_engine
from games.engines.rng import secret_from_seed
from games.engines.target_rich.actions import END_TURN, Options
from games.engines.target_rich.library import deck_list

ENGINE = builtin_engine("target_rich")
PICKS = {1: "kestrel", 2: "anvil", 3: "bramble", 4: "magpie"}


def start(seed="", **setup):
    return ENGINE.start(Setup(secret_from_seed(seed), **setup))


def test_hunters_start_at_home_with_full_hp_and_nothing_but_the_first_payment():
    view = ENGINE.view(start(options=Options("foundry"), first_seat=2), None)
    assert tuple(each.space for each in view.hunters) == ENGINE.library.stages["foundry"].homes
    assert [(each.hp, each.hand_size) for each in view.hunters] == [(10, 0)] * 4
    assert [each.payments for each in view.hunters] == [0, 1, 0, 0]


def test_partners_shuffle_their_actions_into_one_deck():
    hunters = ENGINE.library.hunters
    listed = deck_list(hunters["kestrel"]) + deck_list(hunters["bramble"])
    deck = list(start(hunters=PICKS).decks[1])
    assert len(deck) == 30
    assert deck != listed
    assert sorted(deck) == sorted(listed)


def test_a_coin_picks_seat_1_or_2_to_start():
    assert {start(str(seed)).active for seed in range(20)} == {1, 2}


def test_turns_go_in_seat_order_and_a_round_starts_with_the_first_seat():
    state, seen = start(first_seat=2), []
    for _ in range(5):
        seen.append((state.active, ENGINE.round(state)))
        ENGINE.apply(state, state.active, END_TURN)
    assert seen == [(2, 1), (3, 1), (4, 1), (1, 1), (2, 2)]


def test_chance_picks_any_stage_and_any_hunter_but_the_partners():
    lineups = [start(str(seed), hunters={3: "anvil"}).lineup.ids() for seed in range(80)]
    assert {lineup[0] for lineup in lineups} == set(ENGINE.library.stages)
    assert {lineup[1] for lineup in lineups} == set(ENGINE.library.hunters) - {"anvil"}
    assert all(lineup[2] != lineup[4] for lineup in lineups)


def test_opponents_may_take_the_same_hunter():
    assert start(hunters={1: "anvil", 2: "anvil"}).lineup.ids()[1:3] == ["anvil", "anvil"]


def test_a_starting_hand_holds_each_players_own_cards():
    state = start(hunters=PICKS, options=Options(starting_hand=7))
    for seat, hunter in PICKS.items():
        assert [card.partition(".")[0] for card in state.hands[seat]] == [hunter] * 7
    assert ENGINE.view(state, None).deck_sizes == (16, 16)


def test_sandbox_draws_come_first_until_one_is_not_in_the_deck():
    listed = ["kestrel.one_breath", "bramble.snare", "kestrel.one_breath", "bramble.regrowth"]
    deck = start(hunters=PICKS, draws={"team_1": listed}).decks[1]
    assert deck == start(hunters=PICKS, draws={"team_1": listed[:2]}).decks[1]
    assert list(deck[:2]) == listed[:2]


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ({"options": Options("moon")}, "no stage 'moon'"),
        ({"options": Options(starting_hand=8)}, "0 to 7 cards"),
        ({"hunters": {1: "nobody"}}, "no Hunter 'nobody'"),
        ({"hunters": {5: "anvil"}}, "seats 1 to 4"),
        ({"hunters": {2: "anvil", 4: "anvil"}}, "Seats 2 and 4 are partners"),
        ({"first_seat": 3}, "seat 1 or seat 2 starts"),
        ({"round_limit": 0}, "at least 1"),
        ({"draws": {"goods": []}}, "no deck 'goods'"),
        ({"draws": {"team_2": ["snare"]}}, "no card 'snare'"),
    ],
)
def test_a_bad_setup_is_refused_with_its_cause(setup, cause):
    with pytest.raises(SetupError, match=cause):
        ENGINE.check(Setup(bytes(32), **setup))
