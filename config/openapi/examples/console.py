_REASON = {"reason": "The players asked for it."}
_PACK = {
    "game": "target_rich",
    "name": "quarry.yaml",
    "text": "format: 1\nstages:\n  - name: Quarry\n    homes: [A1, I9, I1, A9]\n",
}

EXAMPLES = {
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
    "admin_grant_vacation": {"reason": "A stay in hospital.", "days": 14},
    "admin_set_rights": {"reason": "A new moderator.", "rights": ["view_matches"]},
    "admin_delete_app": {"reason": "It poses as another app."},
    "admin_upload_pack": _PACK | {"reason": "A new stage."},
    "admin_check_pack": _PACK,
    "admin_remove_pack": {"reason": "Nobody plays it."},
}
