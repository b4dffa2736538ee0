from django.db.models.signals import post_save

from accounts.models import User
from community.players.finding import keep_profile

post_save.connect(keep_profile, User)
