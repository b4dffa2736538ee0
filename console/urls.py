from django.contrib import admin
from django.urls import include, path

from console.pages.home import home

urlpatterns = [
    path("api/v1/", include("console.api.urls")),
    path("admin/", admin.site.admin_view(home)),
]
