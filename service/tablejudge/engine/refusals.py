"""Why the referee says no."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal

from msgspec import Struct, field

from tablejudge.engine.messages import Message
from tablejudge.engine.wire import Count, GameEvent, Int, Seat, doc
from tablejudge.engine.wording import closest

MAX_FAULTS = 100
UNREAD = "\ufffd"  # stands in for text of a faulty file that could not be read


class FilePlace(Struct, frozen=True, kw_only=True, omit_defaults=True):
    line: Annotated[Count | None, doc("In an uploaded file: the line, or the row.")] = None
    sheet: Annotated[str | None, doc("In an uploaded workbook: the sheet.")] = None
    cell: Annotated[str | None, doc("In an uploaded workbook: the cell, such as `C5`.")] = None


class Fault(FilePlace, frozen=True):
    """One thing wrong with a document."""

    pointer: Annotated[str, doc("Where it is, as a JSON Pointer.")]
    detail: str

    def under(self, prefix: str) -> "Fault":
        return Fault(prefix + self.pointer, self.detail)


class Repeat(Fault, frozen=True):
    """Something that must be unique, and is at the pointer `first` already."""

    first: str


class Need(Struct, omit_defaults=True):
    """The die or card that a table game must supply next."""

    kind: Literal["die", "card"]
    purpose: Annotated[str | None, doc("What the die is for.")] = field(default=None, name="for")
    seat: Annotated[Seat | None, doc("The seat that rolls or draws, if a player does.")] = None
    side: Literal["attacker", "defender"] | None = None
    attempt: Annotated[Count | None, doc("1, and one more after each tie.")] = None
    attack: Int | None = None
    defence: Int | None = None
    card: Annotated[str | None, doc("The card that the die is rolled for.")] = None
    deck: str | None = None
    one_of: Annotated[list[str] | None, doc("The cards that are left in the deck.")] = None
    sides: Annotated[Count | None, doc("How many sides the die has, if not 6.")] = None


class Refusal(Struct, omit_defaults=True):
    """A well-formed request that the rules do not allow. It changes nothing."""

    code: Annotated[str, doc("Stable: branch on this.")]
    rule: Annotated[str | None, doc("The id of the rule that decides, where one does.")]
    detail: Annotated[str, doc("What to change. Its wording may change.")]
    facts: Annotated[dict[str, int | str] | None, doc("The figures that decide.")] = None
    errors: Annotated[list[Fault] | None, doc("Everything that is wrong, by place.")] = None
    needs: Need | None = None
    events: Annotated[list[GameEvent] | None, doc("With `needs`: the events so far.")] = None
    move: Annotated[Count | None, doc("In a replay: the index of the move refused.")] = None
    version: Annotated[Count | None, doc("In a session: the current version.")] = None
    suggestions: Annotated[list[str] | None, doc("From `parse`: notation to try instead.")] = None


class RefusalKind:
    """One way to break a rule: its code, and the template of its sentence.

    Calling it makes the refusal. The values that are numbers or ids are also its `facts`.
    """

    def __init__(self, code: str, template: str) -> None:
        self.code = code
        self.template = template

    def __call__(self, rule: str | None, /, **values: Any) -> Refusal:
        facts = {name: value for name, value in values.items() if type(value) in (int, str)}
        return Refusal(self.code, rule, Message(self.template, **values), facts or None)


class Refused(Exception):
    """Carries a refusal to whoever asked."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal

    def __str__(self) -> str:
        return self.refusal.detail


def refused(code: str, detail: str, **facts: int | str) -> Refused:
    """A refusal that is the referee's own, so no rule of the game is cited."""
    return Refused(Refusal(code, None, detail, facts or None))


def suggestion(word: str, known: Iterable[str], cutoff: float = 0.6) -> Message:
    """For the `{hint}` that ends a refusal: the id that was probably meant, or nothing."""
    close = closest(word, known, cutoff)
    return Message(" Did you mean {id.quoted}?", id=close) if close else Message("")


def summarise(faults: list[Fault]) -> str:
    """The first fault as a sentence, with a count of the rest."""
    first, more = faults[0], len(faults) - 1
    sentence = f"{first.pointer}: {first.detail}" if first.pointer else first.detail
    return f"{sentence} ({more} more in errors.)" if more else sentence


# The codes that any game can answer with. A game's rulebook lists its own.
COMMON_CODES = {
    "game_over": "The game has ended.",
    "not_your_turn": "Another seat is to act.",
    "wrong_phase": "The action does not answer what the seat is asked.",
    "not_playing": "A seat that is out of the game, or was never in it, tried to resign or adjust.",
    "adjust_not_allowed": "The state's options do not have `allow_adjust`.",
    "impossible_adjustment": "The correction would leave an impossible state. `errors` says why.",
    "no_such_seat": "`viewer` or `first_seat` is not a seat of this game.",
    "impossible_state": "The state could not arise in play. `errors` says where and why.",
    "unknown_pack": "The service has no such pack.",
    "unsupported_format": "The state's `format` is not one that this release reads.",
    "unsupported_rules": "The `rules` revision is not one that this release plays.",
    "chance_required": "A table game needs another die or card. `needs` says which.",
    "chance_left_over": "The action did not use every die and card in `chance`.",
    "chance_not_allowed": "`chance` came with a seeded state.",
    "card_unavailable": "A card in `chance` is in neither the deck nor its discards.",
    "seed_not_allowed": "A table game was set up with a seed, or with a choice left to one.",
    "seed_required": "A session was asked for as a table game, or a record's setup has no seed.",
    "record_mismatch": "A record's `game`, `commitment` or `outcome` is not that of its moves.",
}
# Only a game with dice of several sizes answers with this one.
DICE_CODES = {"impossible_die": "A die in `chance` is higher than the die that was asked for."}
