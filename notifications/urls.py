from django.urls import path

from notifications.push import api as push
from notifications.webhooks import api

_ONE = "api/v1/me/webhooks/<webhook_id>"

urlpatterns = [
    path("api/v1/me/webhooks", api.Webhooks.as_view()),
    path(_ONE, api.OneWebhook.as_view()),
    path(f"{_ONE}/test", api.SendTest.as_view()),
    path(f"{_ONE}/deliveries", api.Deliveries.as_view()),
    path(f"{_ONE}/deliveries/<delivery_id>/redeliver", api.Redeliver.as_view()),
    path("api/v1/push", push.Support.as_view()),
    path("api/v1/me/push", push.Subscriptions.as_view()),
    path("api/v1/me/push/<subscription_id>", push.OneSubscription.as_view()),
    path("api/v1/me/push/<subscription_id>/test", push.SendTest.as_view()),
    path("api/v1/me/push-switches", push.Switches.as_view()),
    path("api/v1/me/push-switches/<switch_name>", push.OneSwitch.as_view()),
]
