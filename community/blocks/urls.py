from django.urls import path

from community.blocks import api

urlpatterns = [
    path("me/blocks", api.Blocks.as_view()),
    path("me/blocks/<user_id>", api.OneBlock.as_view()),
]
