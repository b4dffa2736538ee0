"""Builds the OpenAPI document from the structs that the endpoints read and write."""
