from django.urls import path

from community.chat import api

urlpatterns = [
    path("matches/<match_id>/messages", api.Messages.as_view()),
    path("matches/<match_id>/messages/read", api.Read.as_view()),
]
