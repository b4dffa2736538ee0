from tests.community.ratings.results import beat


def visit(tour):
    ada, bob = tour.player(), tour.player()
    tour.known |= {"match_id": beat(ada, bob), "user_id": ada.id}
    tour.go("set_listing", bob)
    tour.read(bob, "get_listing", "search_players", "get_player", "list_player_matches")
    tour.read(bob, "get_leaderboard", "get_rating_history", "get_match_ratings")
