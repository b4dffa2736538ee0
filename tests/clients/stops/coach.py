from bots.coach import studying


def visit(tour):
    ada = tour.player()
    match = tour.enter(tour.go("create_match", ada))
    tour.go("get_hint", ada, status=202)
    studying.work()
    tour.go("get_hint", ada, status=200)
    tour.go("make_move", ada)
    tour.go("resign_match", ada)
    tour.go("get_review", ada, status=202)
    while not tour.go("get_review", ada)["ready"]:
        studying.work()
    tour.known["version"] = match["version"]
    tour.go("get_version", ada, reveal=True)
    origin = {"match_id": match["id"], "version": match["version"]}
    tour.go("create_match", ada, {"game": "targi", "from": origin})
