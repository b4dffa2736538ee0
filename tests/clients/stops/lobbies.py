from tests.support.players import ME, OPEN, invite


def visit(tour):
    ada, bob = tour.player(), tour.player()
    tour.enter(tour.go("create_match", ada, {"game": "target_rich", "visibility": "public"}))
    tour.go("list_lobby", bob)
    tour.go("preview_join", bob)
    tour.go("join_by_code", bob)
    tour.go("get_ready", bob)
    tour.go("leave_match", bob)
    tour.go("join_match", bob)
    tour.known["seat"] = 2
    tour.go("set_seat", ada)
    tour.read(bob, "list_removals")
    tour.go("admin_cancel_match", tour.staff)
    clock = {"turn_seconds": 600}
    tour.enter(tour.go("create_match", ada, {"game": "targi", "seats": [ME, OPEN], "clock": clock}))
    tour.go("create_match", ada, {"game": "targi", "seats": [invite(bob)]}, status=422)
    tour.go("set_seat", ada)
    tour.go("abort_match", ada)
