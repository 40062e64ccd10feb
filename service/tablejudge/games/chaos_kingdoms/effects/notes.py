"""Secret choices, votes and auctions (CK-9.10). Each leaves notes, which are `written`."""

from typing import Annotated, Any

from msgspec.structs import asdict, replace

from tablejudge.engine.messages import Message
from tablejudge.games.chaos_kingdoms.ability_state import MOST_ANSWERS, Note
from tablejudge.games.chaos_kingdoms.effects.control import MOST_NUMBERS, Choose
from tablejudge.games.chaos_kingdoms.events.answers import NoteShown, NoteWritten
from tablejudge.games.chaos_kingdoms.language import phrases, worth
from tablejudge.games.chaos_kingdoms.language.shapes import (
    FIRST_BRANCH,
    Choosing,
    Condition,
    Count,
    Effect,
    Number,
    Players,
)
from tablejudge.games.chaos_kingdoms.rules.notes import is_unseen, memories
from tablejudge.games.chaos_kingdoms.rules.run import Run

PASS = 0
MOST_BIDS = MOST_ANSWERS - 1  # one answer may be to `may`


def _contents(note: Note) -> dict[str, Any]:
    return {name: value for name, value in asdict(note).items() if name != "shown"}


class Write(Effect):
    """Choose in secret. The note replaces the player's last one, and `apply` remembers it.

    With `who: everyone` and then `show`, it is a vote or a sealed bid.
    """

    write: Annotated[Choosing, "What is chosen."]

    def is_possible(self, run: Run) -> bool:
        return Choose(choose=self.write).is_possible(run)

    def plan(self, run: Run) -> Note:
        run.secret = True
        chosen, what = Choose(choose=self.write).plan(run), self.write
        number = chosen.get("chosen_number")
        return Note(
            seat=(run.chooser or run.they).seat,
            target=chosen["chosen_player"] if what.player else None,
            cards=chosen.get("chosen_cards", []),
            at=chosen.get("chosen_hex"),
            number=number,
            word=what.word[number - 1] if what.word and number else None,
        )

    def do(self, run: Run, plan: Note) -> None:
        run.remember(notes=[*(note for note in run.facts.notes if note.seat != plan.seat), plan])
        run.match.events.append(NoteWritten(card=run.card, private_to=plan.seat, **_contents(plan)))

    def phrase(self) -> Message:
        return Message("in secret, {effect}", effect=phrases.choice(self.write))


class Show(Effect):
    """Show everyone the notes. From then on `written`, `votes` and `agreeing` read them."""

    OUTLIVES_PLAYER = True

    show: Annotated[bool, "Written alone, as `show`."] = True

    def is_possible(self, run: Run) -> bool:
        return not all(note.shown for note in run.facts.notes)

    def do(self, run: Run, plan: None) -> None:
        secret = [note for note in run.facts.notes if not note.shown]
        for memory in memories(run.state):
            if memory.card == run.card:
                memory.notes = [replace(n, shown=True) if n in secret else n for n in memory.notes]
        run.match.events += [NoteShown(card=run.card, **_contents(note)) for note in secret]

    def phrase(self) -> Message:
        return Message("show the notes")


class Check(Effect):
    """Test the notes without showing them. Nothing else can read a note that is not shown."""

    check: Annotated[Condition, "It may use `written`, `votes` and `agreeing`."]
    right: Annotated[list[Effect], "What follows if it holds."] = []
    wrong: Annotated[list[Effect], "What follows if it does not."] = []

    def own_branches(self) -> list[list[Effect]]:
        return [self.right, self.wrong]

    def do(self, run: Run, plan: None) -> None:
        if any(map(is_unseen, run.facts.notes)):  # so that no undo takes back what it has told
            raise LookupError("A seat cannot foresee the check of another's note.")
        reader = run.touching(run.they)
        reader.reads_secrets = True
        run.enter(FIRST_BRANCH if reader.holds(self.check) else FIRST_BRANCH + 1)

    def phrase(self) -> Message:
        return Message(
            "check the notes: if {condition}, {effect} (otherwise {more})",
            condition=phrases.condition(self.check),
            effect=phrases.effects(self.right),
            more=phrases.effects(self.wrong),
        )

    def worth(self) -> float:
        return (worth.effects_worth(self.right) + worth.effects_worth(self.wrong)) / 2


class Auction(Effect):
    """Players outbid each other in turn. A bid of 0 passes for good. Nobody pays yet.

    The highest bidder and their bid are then `chosen`, and each player's last bid is `written`.
    """

    PROMPTS = {"number": Message("Bid, or pass with 0.")}

    auction: Annotated[Players, "Who bids."]
    up_to: Annotated[Number | None, "The most that each can bid. By default, their XP."] = None

    def _limit(self) -> Number:
        return Count(count="xp") if self.up_to is None else self.up_to

    def is_possible(self, run: Run) -> bool:
        return bool(run.targets(self.auction))

    def plan(self, run: Run) -> dict[int, int]:
        bidders = run.targets(self.auction)
        bids = {bidder.seat: PASS for bidder in bidders}
        for _ in range(MOST_BIDS):
            highest = max(bids.values())
            if not bidders or bids[bidders[0].seat] == highest != PASS:
                break
            run.chooser = bidder = bidders.pop(0)
            higher = range(highest + 1, run.touching(bidder).number(self._limit()) + 1)
            if bid := run.ask("number", [PASS, *higher[:MOST_NUMBERS]]):
                bids[bidder.seat] = bid
                bidders.append(bidder)
        return bids

    def do(self, run: Run, plan: dict[int, int]) -> None:
        winner = max(plan, key=lambda seat: plan[seat])
        run.remember(
            chosen_player=winner if plan[winner] else None,
            chosen_number=plan[winner],
            notes=[Note(seat, number=bid, shown=True) for seat, bid in plan.items()],
        )

    def phrase(self) -> Message:
        whom, limit = phrases.players(self.auction), phrases.number(self._limit())
        return Message("{whom} bid in turn, up to {limit}", whom=whom, limit=limit)
