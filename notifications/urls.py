from django.urls import path

from notifications.webhooks import api

_ONE = "api/v1/me/webhooks/<webhook_id>"

urlpatterns = [
    path("api/v1/me/webhooks", api.Webhooks.as_view()),
    path(_ONE, api.OneWebhook.as_view()),
    path(f"{_ONE}/test", api.SendTest.as_view()),
    path(f"{_ONE}/deliveries", api.Deliveries.as_view()),
    path(f"{_ONE}/deliveries/<delivery_id>/redeliver", api.Redeliver.as_view()),
]
