"""The bodies that `/api/docs` prefills, by operation. The tests send each of them.

A word in capitals stands for something that only the caller can know. An operation with no
required field needs no entry, and gets `{}`.
"""

from typing import Any

_ACCOUNT = {"username": "example_player", "password": "choose your own password"}
_NEW_PASSWORD = {"new_password": "choose another password"}
_MOVE = {"prompt": "PROMPT_ID", "actions": [{"type": "place", "border": 2}]}
_REASON = {"reason": "The players asked for it."}
_PACK = {
    "game": "target_rich",
    "name": "quarry.yaml",
    "text": "format: 1\nstages:\n  - name: Quarry\n    homes: [A1, I9, I1, A9]\n",
}

EXAMPLES: dict[str, dict[str, Any]] = {
    "register": _ACCOUNT,
    "log_in": _ACCOUNT,
    "confirm_email": {"token": "MAILED_TOKEN"},
    "request_password_reset": {"email": "ada@example.org"},
    "reset_password": {"token": "MAILED_TOKEN"} | _NEW_PASSWORD,
    "update_me": {"mail_reminders": False},
    "upgrade_guest": _ACCOUNT | {"username": "former_guest"},
    "change_password": {"current_password": _ACCOUNT["password"]} | _NEW_PASSWORD,
    "create_token": {"name": "My script", "scopes": ["read", "play"]},
    "create_match": {
        "game": "targi",
        "seats": [{"kind": "me"}, {"kind": "bot", "level": "easy"}],
        # The caller moves first, so that the example of a move is legal.
        "sandbox": {"first_seat": 1},
    },
    "make_move": _MOVE,
    "preview_move": _MOVE,
    "set_standing_order": {"order": None},
    "join_by_code": {"code": "JOIN_CODE"},
    "create_app": {"name": "My app", "redirect_uris": ["https://example.org/callback"]},
    "update_app": {"name": "My renamed app"},
    "create_webhook": {"url": "https://example.org/turnkeeper", "events": ["match.your_turn"]},
    "update_webhook": {"enabled": True},
    "admin_pause_match": _REASON,
    "admin_resume_match": _REASON,
    "admin_extend_match": _REASON | {"seconds": 3600},
    "admin_hand_over_seat": _REASON | {"seat": 1, "bot": "easy"},
    "admin_declare_result": _REASON | {"winners": []},
    "admin_cancel_match": _REASON,
    "admin_roll_back_match": _REASON | {"to_version": 1},
    "admin_extend_matches": {"reason": "We were down.", "seconds": 3600, "batch": "outage-1"},
    "admin_suspend_user": {"reason": "Spam."},
    "admin_reinstate_user": {"reason": "It was a mistake."},
    "admin_revoke_tokens": {"reason": "A phone was lost."},
    "admin_set_rights": {"reason": "A new moderator.", "rights": ["view_matches"]},
    "admin_upload_pack": _PACK | {"reason": "A new stage."},
    "admin_check_pack": _PACK,
    "admin_remove_pack": {"reason": "Nobody plays it."},
}
