from django.contrib import admin
from django.urls import include, path

from games.admin.pages.home import home

urlpatterns = [
    path("api/v1/", include("games.admin.api.urls")),
    path("admin/", admin.site.admin_view(home)),
]
