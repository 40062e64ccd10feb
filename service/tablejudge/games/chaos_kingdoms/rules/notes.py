"""CK-9.10: who knows a note that a card had a player write."""

from collections.abc import Iterator

from tablejudge.games.chaos_kingdoms.ability_state import UNSEEN, Applied, Note, Pending
from tablejudge.games.chaos_kingdoms.state import State


def memories(state: State) -> list[Pending | Applied]:
    return [*state.pending, *state.applied]


def notes_of(state: State) -> Iterator[tuple[str, Note]]:
    """Each note with its card, as often as some entry remembers it."""
    for memory in memories(state):
        for note in memory.notes:
            yield memory.card or "", note


def is_known_to(note: Note, seat: int | None) -> bool:
    return note.shown or note.seat == seat


def is_unseen(note: Note) -> bool:
    return UNSEEN in note.cards


def hide(state: State, seat: int) -> None:
    for memory in memories(state):
        memory.notes = [
            note if is_known_to(note, seat) else Note(note.seat, cards=[UNSEEN])
            for note in memory.notes
        ]


def deal(state: State) -> None:
    """Imagine that the notes which `hide` has emptied name nothing."""
    for memory in memories(state):
        memory.notes = [Note(note.seat) if is_unseen(note) else note for note in memory.notes]
