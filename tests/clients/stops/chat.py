from tests.support.players import start


def visit(tour):
    ada, bob = tour.player(), tour.player()
    tour.known |= {"match_id": start([ada, bob]), "user_id": bob.id, "USER_ID": bob.id}
    tour.known["MESSAGE_ID"] = tour.go("send_message", bob)["id"]
    tour.go("mark_messages_read", ada)
    tour.read(ada, "list_messages")
    tour.known["report_id"] = tour.go("report_user", ada)["id"]
    tour.go("block_user", ada)
    tour.read(ada, "list_blocks")
    tour.go("unblock_user", ada)

    tour.read(tour.staff, "admin_list_reports", "admin_get_report")
    tour.go("admin_dismiss_report", tour.staff)
    tour.go("admin_remove_reported_message", tour.staff)
    tour.go("admin_mute_reported_user", tour.staff)
    tour.go("admin_unmute_reported_user", tour.staff)
    tour.go("admin_suspend_reported_user", tour.staff)
