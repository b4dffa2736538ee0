from datetime import timedelta

from django.utils import timezone


def visit(tour):
    ada = tour.player()
    tour.known["VACATION_END"] = f"{timezone.now() + timedelta(days=7):%Y-%m-%dT%H:%M:%SZ}"
    tour.enter(tour.go("create_match", ada))
    for name in ("set_vacation", "get_vacation", "set_plan", "get_plan", "get_match"):
        tour.go(name, ada)
    tour.go("delete_plan", ada)
    tour.go("end_vacation", ada)
    tour.go("list_events", ada)
