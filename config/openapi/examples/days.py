EXAMPLES = {
    "set_plan": {"actions": [{"type": "place", "border": 3}, {"type": "place", "border": 6}]},
    "set_vacation": {"until": "VACATION_END"},
}
