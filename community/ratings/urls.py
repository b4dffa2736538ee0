from django.urls import path

from community.ratings import api

urlpatterns = [
    path("leaderboards/<game>", api.Leaderboard.as_view()),
    path("users/<user_id>/ratings/<game>", api.History.as_view()),
    path("matches/<match_id>/ratings", api.OfMatch.as_view()),
]
