def visit(tour):
    ada, bob = tour.player(), tour.player()
    tour.known["user_id"] = bob.id
    tour.go("block_user", ada)
    tour.read(ada, "list_blocks")
    tour.go("unblock_user", ada)
