def visit(tour):
    ada = tour.player()
    tour.enter(ada.create())
    tour.read(ada, "get_match_rules")
