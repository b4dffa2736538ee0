from django.urls import path

from community.reports import api

urlpatterns = [path("reports", api.Reports.as_view())]
