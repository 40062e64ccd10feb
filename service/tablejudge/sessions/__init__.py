"""Games that the service keeps: their seats, versions, clocks and records."""

# The codes that only sessions answer with.
SESSION_CODES = {
    "stale_version": "The session is not at the version sent. `version` is the current one.",
    "not_started": "Play starts once everyone has joined.",
    "already_started": "A seat can be given up only before play starts.",
    "paused": "The host has paused the session.",
    "state_with_setup": "A session was asked for with a state and also with fields of a setup.",
    "conflicting_fields": "A session was asked for with two fields that rule each other out.",
    "idempotency_conflict": "The `Idempotency-Key` was used before, with another request.",
    "duplicate_bot": "`bots` names a seat twice.",
    "invite_used": "The invite has been used, and not with this `token`.",
    "seat_taken": "Somebody else has the seat, or no seat is free.",
    "token_in_use": "The `token` chosen is already a token or an invite of this session.",
    "bot_seat": "A bot plays the seat, so nobody can act for it or be invited to it.",
    "no_bots_at_table": "A bot cannot roll real dice, so a table session has none.",
    "too_many_invites": "The host has invited anew as often as one session allows.",
    "not_over": "A record or a rematch was asked for before the end of the game.",
    "no_rematch": "The session was made from a `state`, or is the 100th rematch in a row.",
    "undo_not_allowed": "The session was created without `undo`.",
    "undo_unsafe": "Chance was drawn or another seat has moved, so `safe` undo is not possible.",
    "nothing_to_undo": "No move stands that the request would undo.",
}
