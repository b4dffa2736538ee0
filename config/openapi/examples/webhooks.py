EXAMPLES = {
    "create_webhook": {"url": "https://example.org/turnkeeper", "events": ["match.your_turn"]},
    "update_webhook": {"enabled": True},
}
