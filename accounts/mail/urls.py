from django.urls import path

from accounts.mail import pages

urlpatterns = [
    path("account/confirm-email", pages.confirm_email),
    path("account/reset-password", pages.reset_password),
    path("account/unsubscribe", pages.unsubscribe),
]
