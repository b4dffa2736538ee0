from typing import Any

EXAMPLES: dict[str, dict[str, Any]] = {
    "send_message": {"text": "Good luck!"},
    "mark_messages_read": {"through": "MESSAGE_ID"},
    "report_user": {"user_id": "USER_ID", "message_id": "MESSAGE_ID", "reason": "An insult."},
    "admin_dismiss_report": {"reason": "It was a joke between friends."},
    "admin_remove_reported_message": {"reason": "An insult."},
    "admin_mute_reported_user": {"reason": "Insults.", "days": 7},
    "admin_unmute_reported_user": {"reason": "They apologised."},
    "admin_suspend_reported_user": {"reason": "Threats."},
}
