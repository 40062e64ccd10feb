"""The questions that cards ask, the answers, and the answers that are secret."""

from typing import Annotated, Literal

from tablejudge.engine.messages import Message
from tablejudge.engine.wire import doc
from tablejudge.games.chaos_kingdoms.board import Hex
from tablejudge.games.chaos_kingdoms.events.abilities import CardEvent

QuestionKind = Literal["confirm", "option", "player", "cards", "hex", "number", "order"]


class QuestionAsked(CardEvent):
    """A card waits for a player's choice. The view's `decision` has the question."""

    kind: QuestionKind

    sentence = "{card.name} asks {seat} to choose."


class _Chosen(CardEvent, kw_only=True):
    target: int | None = None
    cards: list[str] = []
    at: Hex | None = None
    number: int | None = None
    word: Annotated[str | None, doc("Of those that the card lists.")] = None

    def choice(self) -> Message:
        if self.word is not None:
            return Message("“{word.pack_text}”")
        if self.target is not None:
            return Message("{target.player}")
        if self.at:
            return Message("{at.place}")
        if self.number is not None:
            return Message("{number}")
        return Message("{cards.name}") if self.cards else Message("no card")


class QuestionAnswered(_Chosen):
    """A player answered a card. A secret answer, or the order given to a deck, is not told."""

    kind: QuestionKind
    option: Annotated[int | None, doc("For `confirm`: 1 is yes, and 0 is no.")] = None
    secret: bool = False

    @property
    def sentence(self) -> str:
        if self.kind == "confirm" and self.option:
            return Message("{seat} says yes to {card.name}.")
        if self.kind == "confirm":
            return Message("{seat} says no to {card.name}.")
        if self.kind == "order":
            return Message("{seat} puts the cards back in an order of their choice.")
        if self.secret:
            return Message("{seat} writes a secret note for {card.name}.")
        choice = self.choice()
        if self.option is not None and self.word is None:
            choice = Message("option {number}", number=self.option + 1)
        return Message("{seat} chooses {choice} for {card.name}.", choice=choice)


class NoteWritten(_Chosen):
    """What a player chose in secret. It is private to them."""

    @property
    def sentence(self) -> str:
        return Message("The secret note of {seat} says: {choice}.", choice=self.choice())


class NoteShown(_Chosen):
    """A secret choice is shown to everyone."""

    @property
    def sentence(self) -> str:
        said = self.choice()
        return Message("{seat} shows the note for {card.name}: {choice}.", choice=said)
