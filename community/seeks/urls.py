from django.urls import path

from community.seeks import api

urlpatterns = [
    path("seeks", api.Seeks.as_view()),
    path("seeks/<seek_id>", api.OneSeek.as_view()),
    path("seeks/<seek_id>/accept", api.Accept.as_view()),
]
