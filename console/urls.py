from django.contrib import admin
from django.urls import include, path

from console.pages import signing_in
from console.pages.home import home

urlpatterns = [
    path("api/v1/", include("console.api.urls")),
    path("admin/", admin.site.admin_view(home)),
    path("admin/login/", signing_in.log_in),
    path("admin/password_change/", admin.site.admin_view(signing_in.change_password)),
]
