from tests.support.oauth import App


def visit(tour):
    ada = tour.player()
    app = App(ada, confidential=True)
    app.act_for(ada)
    tour.known["client_id"] = app.id
    tour.go("list_grants", ada)
    tour.go("revoke_grant", ada)
    tour.go("renew_app_secret", ada)
    tour.go("create_app", ada)
    tour.go("update_app", ada)
    tour.read(ada, "list_apps", "get_app")
    tour.go("delete_app", ada)
