from django.apps import AppConfig

from community.features import import_from_each


class CommunityConfig(AppConfig):
    name = "community"

    def ready(self) -> None:
        import_from_each("receivers")
