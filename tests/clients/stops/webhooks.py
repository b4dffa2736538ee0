def visit(tour):
    """No worker runs, so nothing is sent. Even so, only a loopback address gets deliveries."""
    ada = tour.player()
    tour.known["webhook_id"] = tour.go("create_webhook", ada)["id"]
    tour.go("update_webhook", ada, {"url": "http://127.0.0.1/"})
    tour.go("update_webhook", ada)
    tour.known["delivery_id"] = tour.go("test_webhook", ada)["id"]
    tour.go("redeliver", ada)
    tour.read(ada, "list_webhooks", "get_webhook", "list_deliveries")
    tour.read(tour.staff, "admin_list_webhooks", "admin_list_deliveries")
    tour.go("delete_webhook", ada)
