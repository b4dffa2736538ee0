from django.urls import path

from bots.coach import api

urlpatterns = [
    path("matches/<match_id>/hint", api.MatchHint.as_view()),
    path("matches/<match_id>/review", api.MatchReview.as_view()),
]
