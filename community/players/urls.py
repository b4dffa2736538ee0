from django.urls import path

from community.players import api

urlpatterns = [
    path("users", api.Players.as_view()),
    path("users/<user_id>", api.OnePlayer.as_view()),
    path("users/<user_id>/matches", api.PlayerMatches.as_view()),
    path("me/listing", api.MyListing.as_view()),
]
