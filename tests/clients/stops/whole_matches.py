from random import Random

from games.engines.registry import all_games
from tests.support.players import play, start


def visit(tour):
    tour.go("list_games", tour.staff)
    for game in all_games():
        _whole_match(tour, game, [tour.player() for team in game.teams for _ in team])


def _whole_match(tour, game, players):
    clock = {"round_limit": 4} if game.needs_time_limit else {}
    match_id = start(players, game.id, sandbox={"seed": "tour"}, clock=clock)
    tour.known |= {"game": game.id, "match_id": match_id, "version": 9}
    tour.go("get_game", players[0])
    rng, seen = Random(1), set()
    while True:
        match = play(players, match_id, rng, lambda match: not _kinds_offered(match) <= seen)
        seat = match["seats"][match["my_seat"] - 1]
        tour.go("get_match", next(each for each in players if each.id == seat["user"]["id"]))
        if match["result"]:
            break
        seen.update(_kinds_offered(match))
    tour.go("list_events", players[0], limit=1000)
    tour.read(players[0], "get_version", "get_board", "export_match")
    tour.read(tour.staff, "admin_get_match", "admin_get_state", "admin_get_board")
    tour.read(tour.staff, "admin_list_events", "admin_see_hidden_cards")


def _kinds_offered(match):
    return {option["action"]["type"] for option in match["prompt"]["options"]}
