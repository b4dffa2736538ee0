"""The request that we make to a webhook."""

from typing import Any

from config.openapi.components import ref
from notifications.webhooks.shapes import WebhookEvent

_HEADERS = {
    "webhook-id": "The same in every attempt. Use it to drop repeats.",
    "webhook-timestamp": "The Unix time of this attempt.",
    "webhook-signature": "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`.",
}


def add_webhooks(result: dict[str, Any], **context: Any) -> dict[str, Any]:
    """As a callback, since the document's own `webhooks` would break the TypeScript client."""
    callback = {
        "{$request.body#/url}": {
            "post": {
                "operationId": "receive_event",
                "summary": "An item of the user's feed, or a test",
                "description": "In the Standard Webhooks format. It comes at least once.",
                "tags": ["webhooks"],
                "security": [],
                "parameters": [
                    {
                        "name": name,
                        "in": "header",
                        "required": True,
                        "schema": {"type": "string"},
                        "description": use,
                    }
                    for name, use in _HEADERS.items()
                ],
                "requestBody": {
                    "required": True,
                    "content": {"application/json": {"schema": ref(WebhookEvent)}},
                },
                "responses": {
                    "2XX": {"description": "Received."},
                    "410": {"description": "Turns the webhook off."},
                    "default": {"description": "It is sent again later."},
                },
            }
        }
    }
    result["paths"]["/api/v1/me/webhooks"]["post"]["callbacks"] = {"event": callback}
    return result
