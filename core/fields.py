"""A column of JSON text that reads as a typed value."""

from typing import Any

import msgspec
from django.db import models


class StructField(models.TextField):
    """Text, not `jsonb`, which would reorder keys. Migrations see a plain `TextField`."""

    def __init__(self, shape: Any, **options: Any) -> None:
        self.decoder = msgspec.json.Decoder(shape)
        super().__init__(editable=False, **options)

    def clone(self) -> Any:
        return models.TextField(null=self.null, editable=False)

    def from_db_value(self, value: str | None, *context: Any) -> Any:
        return None if value is None else self.decoder.decode(value)

    def to_python(self, value: Any) -> Any:
        return self.decoder.decode(value) if isinstance(value, str) else value

    def get_prep_value(self, value: Any) -> str | None:
        return None if value is None else msgspec.json.encode(value).decode()

    def value_to_string(self, obj: models.Model) -> Any:
        return self.get_prep_value(self.value_from_object(obj))


def struct_field(shape: Any, **options: Any) -> Any:
    """A `StructField` for an attribute that is annotated with the type of its value."""
    return StructField(shape, **options)
