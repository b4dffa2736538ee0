def visit(tour):
    ada, bob = tour.player(), tour.player()
    tour.go("create_seek", ada)
    as_a_team = {"game": "target_rich", "partner": bob.username}
    tour.known["seek_id"] = tour.go("create_seek", ada, as_a_team)["id"]
    tour.go("accept_seek", bob)
    tour.read(ada, "list_seeks", "get_seek")
    tour.go("withdraw_seek", ada)
