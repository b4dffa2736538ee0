from tests.support.players import start


def visit(tour):
    _matches(tour, tour.staff)
    _users(tour, tour.staff)
    _packs(tour, tour.staff)
    tour.read(tour.staff, "admin_get_overview", "admin_list_audit")


def _matches(tour, staff):
    ada = tour.player()
    tour.known["match_id"] = start([ada, tour.player()])
    tour.go("admin_pause_match", staff)
    tour.go("admin_resume_match", staff)
    tour.go("admin_extend_match", staff)
    tour.go("admin_extend_matches", staff)
    tour.go("admin_hand_over_seat", staff)
    tour.go("reclaim_seat", ada)
    tour.go("admin_declare_result", staff)
    tour.read(staff, "admin_list_matches")


def _users(tour, staff):
    tour.known["user_id"] = tour.player().id
    tour.go("admin_suspend_user", staff)
    tour.go("admin_reinstate_user", staff)
    tour.go("admin_revoke_tokens", staff)
    tour.go("admin_grant_vacation", staff)
    tour.go("admin_set_rights", staff)
    tour.read(staff, "admin_list_users", "admin_get_user")
    tour.known["client_id"] = tour.go("create_app", tour.player())["client_id"]
    tour.read(staff, "admin_list_apps")
    tour.go("admin_delete_app", staff)


def _packs(tour, staff):
    broken = {"game": "target_rich", "name": "a.yaml", "text": "format: 9"}
    tour.go("admin_check_pack", staff)
    tour.go("admin_check_pack", staff, broken)
    tour.known["pack_id"] = tour.go("admin_upload_pack", staff)["id"]
    tour.read(staff, "admin_list_packs")
    tour.go("admin_remove_pack", staff)
