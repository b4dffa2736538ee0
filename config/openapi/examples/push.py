EXAMPLES = {
    # The keys are those of the example in RFC 8291.
    "create_push_subscription": {
        "kind": "web",
        "endpoint": "https://push.example.org/send/abc123",
        "keys": {
            "p256dh": "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZ"
            "GH6SRpkNtoIAiw4",
            "auth": "BTBZMqHH6r4Tts7J_aSIgg",
        },
    },
    "set_push_switch": {"enabled": False},
}
