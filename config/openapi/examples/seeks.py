EXAMPLES = {"create_seek": {"game": "targi"}}
