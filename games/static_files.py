"""Serves the static files that games bring in their packages."""

from typing import Any

from django.contrib.staticfiles.finders import FileSystemFinder
from django.core.files.storage import FileSystemStorage

from games.engines.registry import installed


class GameFilesFinder(FileSystemFinder):
    def __init__(self, *args: Any, **options: Any) -> None:
        folders = [str(plugin.static) for plugin in installed().plugins.values() if plugin.static]
        self.locations = [("", folder) for folder in folders]
        self.storages = {folder: FileSystemStorage(location=folder) for folder in folders}
