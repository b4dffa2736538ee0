from tests.support.players import Player


def visit(tour):
    tour.read(Player(tour.http), "get_sign_up_rules")
    tour.known["enrolment_id"] = tour.go("admin_create_enrolment", tour.staff)["id"]
    tour.read(tour.staff, "admin_list_enrolments")
    tour.go("admin_withdraw_enrolment", tour.staff)
