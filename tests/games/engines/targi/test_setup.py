from collections import Counter

import pytest

from games.engines.protocol import Setup, SetupError
from games.engines.targi import decks
from games.engines.targi.cards import Power
from games.engines.targi.game import GAME
from tests.games.engines.targi.positions import CARDS, ENGINE, goods, me, new_game


def drawn_goods(state, count):
    drawn = []
    for _ in range(count):
        drawn.append(decks.draw_goods(state, None))
        state.goods_discards.append(drawn[-1])
    return [card.id for card in drawn]


def test_the_box_holds_19_goods_cards_and_9_tribe_cards_of_each_type_with_20_powers():
    assert len(CARDS.goods_deck) == 19
    assert list(Counter(card.type for card in CARDS.tribe_deck).values()) == [9] * 5
    assert {card.power for card in CARDS.tribe_deck} - {None} == set(Power)
    assert len(Power) == 20


def test_a_player_starts_with_two_of_each_good_one_gold_and_four_points():
    player = me(new_game())
    assert (goods(player), player.gold, player.points) == ((2, 2, 2), 1, 4)


def test_odd_cells_are_dealt_goods_cards_and_even_cells_tribe_cards():
    centre = ENGINE.view(new_game(), None).centre
    assert [cell.deck for cell in centre] == ["goods", "tribe"] * 4 + ["goods"]


def test_chance_picks_either_first_player():
    assert {new_game(str(seed), first_seat=None).first_seat for seed in range(10)} == {1, 2}


def test_sandbox_draws_are_dealt_in_order():
    centre = new_game(goods=["gold", "point"], tribe=["well_2"]).centre
    assert [card.id for card in centre[:3]] == ["gold", "well_2", "point"]


def test_a_sandbox_card_that_is_not_in_the_deck_ends_the_list():
    state = new_game(goods=["point", "point", "gold", "gold", "gold"])
    assert state.centre == new_game(goods=["point"]).centre


def test_sandbox_draws_go_on_after_a_reshuffle():
    deck = [card.id for card in CARDS.goods_deck]
    state = new_game(goods=deck + deck[5:9])
    assert drawn_goods(state, 18) == deck[5:] + deck[5:9]


def test_the_last_goods_card_stays_out_of_the_new_deck():
    state = new_game()
    drawn = drawn_goods(state, 14)
    assert sorted(card.id for card in state.goods_deck) == sorted(drawn[:-1])


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ({"draws": {"tribe": ["gold"]}}, "no card 'gold'"),
        ({"draws": {"actions": []}}, "not 'actions'"),
        ({"first_seat": 3}, "1 or 2"),
        ({"hunters": {1: "any"}}, "no Hunters"),
    ],
)
def test_an_impossible_set_up_is_refused_with_its_cause(setup, cause):
    with pytest.raises(SetupError, match=cause):
        ENGINE.check(Setup(b"secret", **setup))


def test_an_engine_plays_by_its_own_content():
    content = GAME.content()
    content["tribes"][0]["costs"] = [{"salt": 9}]
    assert GAME.engine(content).cards.tribe_deck[0].costs == (((0, 9, 0), 0),)
    assert GAME.engine(GAME.content()).cards.tribe_deck[0].costs == (((1, 1, 0), 1),)


def test_the_catalogue_fills_the_board_with_opposite_cards_in_line():
    catalogue = GAME.catalogue(GAME.content())
    faces = {face.border: face for face in catalogue.borders}
    assert len({(at.row, at.column) for at in (*catalogue.borders, *catalogue.cells)}) == 25
    assert (faces[16].row, faces[16].column, faces[1].column) == (1, 1, 2)
    for face in faces.values():
        other = faces[face.opposite or face.border]
        assert face.row == other.row or face.column == other.column


def test_the_catalogue_explains_every_power():
    cards = GAME.catalogue(GAME.content()).tribe_cards
    assert all(bool(card.power_text) == bool(card.power) for card in cards)
