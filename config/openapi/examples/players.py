EXAMPLES = {"set_listing": {"listed": True}}
