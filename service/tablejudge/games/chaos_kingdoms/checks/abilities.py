"""Finds what is wrong with the abilities, tags and copies of a pack's cards."""

from collections.abc import Iterator

from msgspec.structs import replace

from tablejudge.engine.cooperation import cooperative_yield
from tablejudge.engine.refusals import MAX_FAULTS, Fault
from tablejudge.games.chaos_kingdoms.cards import Character, Enemy, Follower, Item, Named, Source
from tablejudge.games.chaos_kingdoms.constants import PIECES
from tablejudge.games.chaos_kingdoms.effects.decks import Fight
from tablejudge.games.chaos_kingdoms.language.compiling import reader_for
from tablejudge.games.chaos_kingdoms.language.cost import (
    MOST_FOR_AN_ABILITY,
    MOST_FOR_MODIFIERS,
    work_of,
)
from tablejudge.games.chaos_kingdoms.language.index import is_fixed
from tablejudge.games.chaos_kingdoms.language.shapes import Ability, Effect, parts
from tablejudge.games.chaos_kingdoms.language.vocabulary import ABOUT_THIS_CARD, KINDS
from tablejudge.games.chaos_kingdoms.pack import (
    MOST_CARDS,
    ChaosPackFile,
    PackSize,
    copy_ids,
    entries_of,
    size_of,
)
from tablejudge.parsing.spelling import keyword

CARD_SECTIONS = ("heroes", "factions", "encounters", "loot")
MOST_EFFECTS = 40  # of one ability
MOST_PARTS = 12_000  # of all abilities, with those of every copy
LONGEST_ID = 64
WHILE_MET = {"drawn", "battle", "rolled", "losing_life", "dying", "won", "lost"}


def ability_faults(file: ChaosPackFile) -> Iterator[Fault]:
    yield from _copies(file)
    reader, size = reader_for(file), size_of(file)
    counted = watched = 0
    for section in CARD_SECTIONS:
        for index, card in enumerate(getattr(file, section)):
            at = f"/{section}/{index}"
            yield from (fault.under(at) for fault in _tags(card))
            read = []
            for number, data in enumerate(card.abilities):
                cooperative_yield()
                pointer = f"{at}/abilities/{number}"
                counted += card.copies * _size(data, MOST_PARTS)
                if counted > MOST_PARTS:
                    detail = f"With this one, the pack's abilities have over {MOST_PARTS:,} parts"
                    yield Fault(pointer, f"{detail}, counting every copy: use fewer.")
                    return
                ability = reader.ability(data, pointer)
                yield from reader.faults[:MAX_FAULTS]
                reader.faults.clear()
                if ability:
                    read.append((pointer, ability))
            yield from card_faults(card, read, size)
            watched += card.copies * sum(_work_of_watching(ability, size) for _, ability in read)
    if watched > MOST_FOR_MODIFIERS:
        detail = "The modifiers and the `who` of triggers take too much working out, all together"
        yield Fault("", f"{detail}: use fewer that count cards or measure distances.")


def card_faults(card: Named, read: list[tuple[str, Ability]], size: PackSize) -> Iterator[Fault]:
    """Of a card's well-formed abilities, each given with its pointer."""
    inside = (part for _, ability in read for part in parts(ability))
    fights = isinstance(card, Enemy) or any(isinstance(part, Fight) for part in inside)
    for pointer, ability in read:
        for detail in (*_on_card(ability, card, fights), *_too_large(ability, size)):
            yield Fault(pointer, detail)


def _size(data: object, most: int) -> int:
    """How many keys and entries there are, as far as `most`."""
    count, left = 0, [data]
    while left and count <= most:
        value = left.pop()
        if isinstance(value, dict | list):
            count += len(value)
            left += value.values() if isinstance(value, dict) else value
    return count


def _copies(file: ChaosPackFile) -> Iterator[Fault]:
    ids = {card.id.casefold() for card in entries_of(file)}
    for section in CARD_SECTIONS:
        cards = getattr(file, section)
        if (count := sum(card.copies for card in cards)) > MOST_CARDS:
            yield Fault(
                f"/{section}", f"With its copies it has {count} cards; {MOST_CARDS} is the most."
            )
        for index, card in enumerate(cards):
            at = f"/{section}/{index}"
            if card.copy_of:
                yield Fault(f"{at}/copy_of", "The referee writes this itself: use `copies`.")
            if card.copies > 1 and isinstance(card, Character):
                yield Fault(f"{at}/copies", "Each hero and faction serves one player: remove it.")
            elif taken := [
                id
                for id in copy_ids(card)
                if id.casefold() in ids or len(id) > LONGEST_ID or id in PIECES
            ]:
                detail = (
                    f"A copy gets the id {taken[0]!r}, which is taken or too long: change an id."
                )
                yield Fault(f"{at}/copies", detail)


def _tags(card: Named) -> Iterator[Fault]:
    for index, tag in enumerate(card.tags):
        if keyword(tag) in KINDS:
            yield Fault(f"/tags/{index}", f"{tag!r} is a word of the language: choose another tag.")


def _on_card(ability: Ability, card: Named, fights: bool) -> Iterator[str]:
    """Whether this kind of card can have the ability."""
    if isinstance(card, Character) and (
        ability.on_board or ABOUT_THIS_CARD.intersection(ability.when)
    ):
        yield "A hero or faction is never drawn, gained, lost or placed: use `when: game_start`."
    if "items_in_use" in {
        key for part in parts(ability) if isinstance(part, Ability) for key in part.modifiers
    }:
        own = ability.modifiers.get("items_in_use")
        if not (
            isinstance(own, int)
            and is_fixed(ability)
            and isinstance(card, Character | Follower | Item)
        ):
            yield "`items_in_use` is a plain number, always on, of a character, follower or item."
    if isinstance(card, Source) or ability.on_board:
        return
    if ability.use or not set(ability.when) <= (WHILE_MET if fights else {"drawn"}):
        yield "Nobody holds this card: use `when: drawn` and `apply`, or `on_board: true`."
    elif not ability.when and not fights:
        yield "An event is over at once: put the modifier in `apply`, under `when: drawn`."
    elif ability.who:
        yield "An encounter's ability is for whoever meets it: put `who` on an effect instead."


def _too_large(ability: Ability, size: PackSize) -> Iterator[str]:
    if (count := sum(isinstance(part, Effect) for part in parts(ability))) > MOST_EFFECTS:
        yield f"It has {count} effects; {MOST_EFFECTS} is the most."
    elif work_of(ability, size) > MOST_FOR_AN_ABILITY:
        yield "It takes too much working out: nest fewer conditions inside `who`, `if` and `cards`."


def _work_of_watching(ability: Ability, size: PackSize) -> int:
    """What is worked out for every view and offer, or whenever anything happens."""
    return sum(
        work_of(part.who, size) if part.when else work_of(replace(part, do=[]), size)
        for part in parts(ability)
        if isinstance(part, Ability)
    )
