"""Reading OpenAPI documents."""

from functools import cache
from pathlib import Path

import jsonschema
import yaml

from config.openapi.schemas import VARIANTS, name_in


@cache
def released(release="1.0"):
    """A release's document with typed unions, which is never edited."""
    text = Path(__file__).with_name(f"openapi-{release}.yaml").read_text()
    return yaml.load(text, yaml.CSafeLoader)


def operations(document):
    """By id, each with its `method` and `path`."""
    return {
        operation["operationId"]: operation | {"method": method.upper(), "path": path}
        for path, methods in document["paths"].items()
        for method, operation in methods.items()
    }


def body_of(operation):
    """The `schema` and the `example` of its request, if it has one."""
    return operation.get("requestBody", {}).get("content", {}).get("application/json")


def answer_schema(operation, status, media_type):
    responses = operation["responses"]
    described = responses.get(str(status)) or responses["default"]
    return described["content"][media_type]["schema"]


def validate(document, value, schema):
    whole = schema | {"components": document["components"]}
    jsonschema.Draft202012Validator(whole).validate(value)


def objects_in(document, value, schema):
    """Each JSON object in a value that has a named schema, with that name."""
    named = document["components"]["schemas"]
    name = name_in(schema)
    schema = named.get(name, schema)
    if "anyOf" in schema and value is not None:
        yield from objects_in(document, value, schema["anyOf"][0])
    elif VARIANTS in schema and value is not None:
        fitting = [each for each in schema[VARIANTS] if _is_variant(value, named[name_in(each)])]
        yield from objects_in(document, value, fitting[0])
    elif "items" in schema:
        for item in value or []:
            yield from objects_in(document, item, schema["items"])
    elif "properties" in schema:
        yield name, value
        for field, inner in schema["properties"].items():
            if field in value:
                yield from objects_in(document, value[field], inner)


def _is_variant(value, schema):
    """Two games may use one `type`, so the fields count too."""
    fields = schema.get("properties", {})
    tags = {name: field["const"] for name, field in fields.items() if "const" in field}
    has_fields = set(schema.get("required", [])) <= value.keys() <= fields.keys()
    return has_fields and tags.items() <= value.items()
