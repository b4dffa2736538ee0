"""What an app may never do, whatever its scopes."""

# An allow-list, so that no later route lets an app take over an account, or make a credential
# that outlives its own.
_ACCOUNT_OPERATIONS = frozenset(
    {
        "update_me",
        "list_webhooks",
        "create_webhook",
        "get_webhook",
        "update_webhook",
        "delete_webhook",
        "test_webhook",
        "list_deliveries",
        "redeliver",
    }
)


def open_to_apps(operation: str, scope: str | None) -> bool:
    return scope in (None, "read", "play") or operation in _ACCOUNT_OPERATIONS
