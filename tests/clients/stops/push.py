def visit(tour):
    """No worker runs, so nothing is sent."""
    ada = tour.player()
    tour.known["subscription_id"] = tour.go("create_push_subscription", ada)["id"]
    tour.known["switch_name"] = "results"
    tour.go("set_push_switch", ada)
    tour.go("test_push_subscription", ada)
    tour.read(ada, "get_push_support", "list_push_subscriptions", "list_push_switches")
    tour.read(tour.staff, "admin_list_push_devices")
    tour.go("delete_push_subscription", ada)
