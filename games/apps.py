from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from accounts.signals import account_closed
        from games.services.leaving import give_up_matches

        account_closed.connect(give_up_matches)
