EXAMPLES = {"get_hint": {"prompt": "PROMPT_ID"}}
