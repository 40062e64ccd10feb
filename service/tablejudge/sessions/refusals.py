"""The refusals of a session that a player may be shown. They are worded on the way out."""

from tablejudge.engine.messages import Message
from tablejudge.engine.refusals import Refusal


def stale(current: int, sent: int | None) -> Refusal:
    detail = Message(
        "The session is at version {current}, not {sent}: read it again.",
        current=current,
        sent=sent,
    )
    return Refusal("stale_version", None, detail, version=current)


def closed() -> Refusal:
    return Refusal("game_over", None, Message("The session has been closed."))


def game_over(rule: str | None) -> Refusal:
    return Refusal("game_over", rule, Message("The game is over."))


def not_started() -> Refusal:
    return Refusal("not_started", None, Message("Play starts once everyone has joined."))


def already_started() -> Refusal:
    detail = Message("Play has started. Resign, or hand the seat to a bot.")
    return Refusal("already_started", None, detail)


def paused() -> Refusal:
    return Refusal("paused", None, Message("The host has paused the game."))


def bot_seat(seat: int) -> Refusal:
    return Refusal("bot_seat", None, Message("A bot plays for {seat}.", seat=seat), {"seat": seat})


def invite_used(seat: int) -> Refusal:
    detail = Message("This invite has been used. The host can invite to the seat anew.")
    return Refusal("invite_used", None, detail, {"seat": seat})


def seat_taken(seat: int | None) -> Refusal:
    if seat is None:
        return Refusal("seat_taken", None, Message("No seat is free."))
    return Refusal("seat_taken", None, Message("That seat is taken."), {"seat": seat})


def not_over() -> Refusal:
    return Refusal("not_over", None, Message("Ask again once the game is over."))


def no_rematch() -> Refusal:
    detail = Message("This game began from a position, so it has no setup to play again.")
    return Refusal("no_rematch", None, detail)


def too_many_rematches(most: int) -> Refusal:
    detail = Message("After {most} rematches in a row, create a new session.", most=most)
    return Refusal("no_rematch", None, detail, {"most": most})


def undo_not_allowed() -> Refusal:
    return Refusal("undo_not_allowed", None, Message("In this game, moves cannot be taken back."))


def undo_ended() -> Refusal:
    return Refusal("game_over", None, Message("The game is over, so its moves stand."))


def nothing_to_undo() -> Refusal:
    return Refusal("nothing_to_undo", None, Message("There is no move to take back."))


def undo_after_others() -> Refusal:
    detail = Message("Somebody else has moved since, so the move stands.")
    return Refusal("undo_unsafe", None, detail, {"reason": "moved"})


def undo_after_chance() -> Refusal:
    detail = Message("A die was rolled or a card was shown, so the move stands.")
    return Refusal("undo_unsafe", None, detail, {"reason": "chance"})
