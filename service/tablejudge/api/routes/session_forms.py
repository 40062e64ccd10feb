"""The bodies and queries of the session routes."""

from typing import Annotated, Any, Literal

from marshmallow import ValidationError
from msgspec import Meta, defstruct

from tablejudge.api.readers import TEXT
from tablejudge.engine.messages import MAX_NAME
from tablejudge.engine.referee import Referee
from tablejudge.engine.wire import Count, Seat
from tablejudge.parsing.schemas import EitherForm, Fields, StateField, form, setup_fields
from tablejudge.parsing.validation import Form, Shape
from tablejudge.sessions.shapes import MAX_SECONDS, BotSeat, Clock, UndoRule

MAX_TITLE = 80
MAX_METADATA_BYTES = 2048
TOKEN = "^[A-Za-z0-9._~+/=-]+$"  # what a bearer header can carry

Token = Annotated[str, Meta(min_length=16, max_length=256, pattern=TOKEN)]
Name = Annotated[str, Meta(max_length=MAX_NAME)]

IF_AT_VERSION = "If sent, nothing changes unless the session is at this version."
VERSION_BODY = form("VersionRequest", {"version": Shape(Count, IF_AT_VERSION)})
VERSION_QUERY: Fields = {"version": Shape(Count, IF_AT_VERSION, from_text=True)}


def _check_token(loaded: dict[str, Any], field: str) -> None:
    if loaded.get(field, "").endswith("\n"):  # which Python's `$` lets through
        raise ValidationError({field: [f"Must match {TOKEN}."]})


class CreateForm(EitherForm):
    either = ("players", "state")

    def read(self, data: Any) -> dict[str, Any]:
        loaded = super().read(data)
        _check_token(loaded, "host_token")
        pairs = loaded.get("metadata", {}).items()
        if (size := sum(len((key + text).encode()) for key, text in pairs)) > MAX_METADATA_BYTES:
            detail = f"Its keys and texts may take {MAX_METADATA_BYTES:,} bytes, not {size:,}."
            raise ValidationError({"metadata": [detail]})
        # Once read, an option that was left out looks the same as one sent at its default.
        options = (data["state"] if "state" in loaded else data).get("options")
        is_said = isinstance(options, dict) and options.get("allow_adjust") is not None
        return loaded | {"adjust_is_unsaid": not is_said}


class JoinForm(Form):
    def read(self, data: Any) -> dict[str, Any]:
        loaded = super().read(data)
        _check_token(loaded, "token")
        if not ("invite" in loaded or "token" in loaded):
            detail = "This field is required, unless you send a `token` to a public session."
            raise ValidationError({"invite": [detail]})
        return loaded


def _creating(referee: Referee, bot: Any) -> Fields:
    game = referee.game
    most = Meta(max_length=game.players[-1])
    bot_seat: Any = defstruct(
        f"{game.name.title().replace(' ', '')}BotSeat", [("bot", bot)], bases=(BotSeat,)
    )
    setup = setup_fields(referee)
    players = setup["players"]
    assert isinstance(players, Shape)
    return setup | {
        "players": Shape(players.shape, "How many seats there are. Send this or `state`."),
        "table": Shape(bool, "True for real dice and cards. Such a session starts at once."),
        "state": StateField(referee, required=False),
        "bots": Shape(Annotated[list[bot_seat], most]),
        "names": Shape(Annotated[list[Name | None], most], "By seat, until a player brings one."),
        "clock": Shape(Clock),
        "decision_seconds": Shape(
            Annotated[int, Meta(ge=1, le=MAX_SECONDS)],
            "The time for each decision. Prefer `clock`, which also runs with nobody looking.",
        ),
        "undo": Shape(UndoRule, "Who may take moves back. `none`, but `anyone` at a table."),
        "title": Shape(Annotated[str, Meta(max_length=MAX_TITLE)], "The lobby shows it."),
        "metadata": Shape(
            dict[str, str],
            f"Texts by key, for the session's tokens and webhooks: {MAX_METADATA_BYTES:,} bytes.",
        ),
        "host_token": Shape(Token, "A random token of your own making, such as a personal one."),
        "deal_at_start": Shape(bool, "Deal only when play starts, so that nobody can look first."),
        "public": Shape(bool, "List it in the lobby, for anyone to join. It deals at the start."),
    }


def session_forms(referee: Referee) -> dict[str, Form]:
    """The bodies, by the name of their operation."""
    bot = Literal[tuple(referee.bot_names)]  # type: ignore[valid-type]
    joining: Fields = {
        "invite": Shape(Annotated[str, Meta(max_length=256)], "Not needed in a public session."),
        "token": Shape(Token, "A random token of your own making, so that a retry is safe."),
        "name": Shape(Name, "What everyone calls this seat."),
        "seat": Shape(Seat, "Without an invite: the seat wanted. The lowest free one if left out."),
        "version": Shape(Count, IF_AT_VERSION),
    }
    action: Fields = {"action": Shape(referee.game.shapes.action, required=True)}
    seen = "The version that the action was chosen at."
    speaker = "For the host of a table: whom it is typed for. The seat to act if left out."
    acting: Fields = {
        "version": Shape(Count, seen, required=True),
        **action,
        "chance": Shape(referee.game.shapes.chance),
    }
    undoing: Fields = {
        "version": Shape(Count, "The version that the undo was chosen at."),
        "to_version": Shape(Count, "Undo every move after this version."),
    }
    handing: Fields = {
        "bot": Shape(bot, "One of the game's `bots`.", required=True),
        "version": Shape(Count, IF_AT_VERSION),
    }
    return {
        "create_session": form("CreateSessionRequest", _creating(referee, bot), CreateForm),
        "join_session": form("JoinSessionRequest", joining, JoinForm),
        "act": form("ActRequest", acting),
        "validate_in_session": form(
            "ValidateInSessionRequest", {"version": Shape(Count, seen), **action}
        ),
        "explain_in_session": form("ExplainInSessionRequest", action),
        "parse_in_session": form("ParseInSessionRequest", TEXT | {"seat": Shape(Seat, speaker)}),
        "undo": form("UndoRequest", undoing),
        "seat_bot": form("SeatBotRequest", handing),
    }
