from django.urls import path

from console.api import interventions, logs, matches, packs, users

urlpatterns = [
    path("admin/overview", matches.ServiceOverview.as_view()),
    path("admin/matches", matches.Matches.as_view()),
    path("admin/matches/<match_id>", matches.OneMatch.as_view()),
    path("admin/matches/<match_id>/state", matches.MatchState.as_view()),
    path("admin/matches/<match_id>/board.svg", matches.Board.as_view()),
    path("admin/matches/<match_id>/events", matches.Events.as_view()),
    path("admin/matches/<match_id>/hidden-cards", matches.Hidden.as_view()),
    path("admin/matches/<match_id>/pause", interventions.Pause.as_view()),
    path("admin/matches/<match_id>/resume", interventions.Resume.as_view()),
    path("admin/matches/<match_id>/extend", interventions.Extend.as_view()),
    path("admin/matches/<match_id>/hand-over", interventions.HandOver.as_view()),
    path("admin/matches/<match_id>/declare-result", interventions.DeclareResult.as_view()),
    path("admin/matches/<match_id>/cancel", interventions.Cancel.as_view()),
    path("admin/matches/<match_id>/roll-back", interventions.RollBack.as_view()),
    path("admin/extend-deadlines", interventions.ExtendMany.as_view()),
    path("admin/users", users.Users.as_view()),
    path("admin/users/<user_id>", users.OneUser.as_view()),
    path("admin/users/<user_id>/suspend", users.Suspend.as_view()),
    path("admin/users/<user_id>/reinstate", users.Reinstate.as_view()),
    path("admin/users/<user_id>/revoke-tokens", users.RevokeTokens.as_view()),
    path("admin/users/<user_id>/rights", users.Rights.as_view()),
    path("admin/packs", packs.Packs.as_view()),
    path("admin/packs/check", packs.Check.as_view()),
    path("admin/packs/<pack_id>/remove", packs.Remove.as_view()),
    path("admin/webhooks", logs.Webhooks.as_view()),
    path("admin/deliveries", logs.Deliveries.as_view()),
    path("admin/audit", logs.Audit.as_view()),
]
