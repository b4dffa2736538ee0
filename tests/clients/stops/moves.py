def visit(tour):
    ada = tour.player()
    match = tour.enter(tour.go("create_match", ada))
    tour.go("set_standing_order", ada)
    tour.go("preview_move", ada)
    tour.go("get_match", ada, status=204, after_version=match["version"])
    tour.go("make_move", ada)
    other = {"prompt": match["prompt"]["id"], "actions": [{"type": "place", "border": 3}]}
    tour.go("make_move", ada, other, status=409)
    tour.go("admin_roll_back_match", tour.staff)
    tour.go("resign_match", ada)
    tour.go("rematch", ada)
    tour.read(ada, "list_matches")
