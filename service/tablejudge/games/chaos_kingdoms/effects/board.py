"""Effects that move players and Jabberwockies, and that change who holds a city."""

from typing import Annotated

from tablejudge.engine.messages import Message
from tablejudge.games.chaos_kingdoms.ability_state import MOST_TOKENS, HexToken
from tablejudge.games.chaos_kingdoms.board import Hex
from tablejudge.games.chaos_kingdoms.events.abilities import (
    HexMarked,
    JabberwockyMoved,
    ShrineRazed,
)
from tablejudge.games.chaos_kingdoms.events.cities import CitiesAbandoned, ShrineBuilt
from tablejudge.games.chaos_kingdoms.language import phrases
from tablejudge.games.chaos_kingdoms.language.shapes import Effect, Places
from tablejudge.games.chaos_kingdoms.rules.fighting import can_capture, capture
from tablejudge.games.chaos_kingdoms.rules.movement import go, may_enter
from tablejudge.games.chaos_kingdoms.rules.position import claim_on, owner_of, set_claim, shrines_of
from tablejudge.games.chaos_kingdoms.rules.run import Run
from tablejudge.games.chaos_kingdoms.state import Claim, Jabberwocky

CITY = 20.0  # to a bot


class Go(Effect):
    """Move to another hex, over water and gaps alike, and collect the piles within 1 of it."""

    go: Annotated[Places, "Where to."]

    def _options(self, run: Run) -> list[Hex]:
        hexes = run.places(self.go)
        if (here := run.they.at) in hexes:
            if self.go.pick.startswith("nearest"):
                return []
            hexes.remove(here)
        return list(may_enter(run.match, run.they, hexes))

    def is_possible(self, run: Run) -> bool:
        return bool(self._options(run))

    def plan(self, run: Run) -> Hex:
        return run.pick_hex(self._options(run), self.go)

    def do(self, run: Run, plan: Hex) -> None:
        jumps = run.ability.use == "as_move" and run.they is run.you
        go(run.match, run.they, plan, "jump" if jumps else "effect")

    def phrase(self) -> Message:
        return Message("move to {place}", place=phrases.places(self.go))

    def worth(self) -> float:
        return 6.0 if self.go.pick == "choose" and self.by is None else -2.0


class MoveJabberwocky(Effect):
    """Move a Jabberwocky to a hex without an icon."""

    move_jabberwocky: Annotated[Places, "Where it is."]
    to: Annotated[
        Places, "Where to. Distances are measured from the Jabberwocky, unless `of` says."
    ]

    def _targets(self, run: Run, lair: Jabberwocky) -> list[Hex]:
        there = run.from_hex(lair.at)
        terrain = run.pack.board.terrain
        return [
            at
            for at in there.places(self.to)
            if terrain[at] in ("plain", "water") and at != lair.at
        ]

    def _lairs(self, run: Run) -> list[Jabberwocky]:
        hexes = run.places(self.move_jabberwocky)
        return [j for j in run.state.jabberwockies if j.at in hexes and self._targets(run, j)]

    def is_possible(self, run: Run) -> bool:
        return bool(self._lairs(run))

    def plan(self, run: Run) -> list[tuple[Jabberwocky, Hex]]:
        lairs = self._lairs(run)
        if self.move_jabberwocky.pick != "all":
            at = run.pick_hex(sorted({lair.at for lair in lairs}), self.move_jabberwocky)
            lairs = [lair for lair in lairs if lair.at == at][:1]
        return [(lair, run.pick_hex(self._targets(run, lair), self.to)) for lair in lairs]

    def do(self, run: Run, plan: list[tuple[Jabberwocky, Hex]]) -> None:
        for lair, to in plan:
            lair.at = to
            run.match.events.append(JabberwockyMoved(lair.jabberwocky, to))

    def phrase(self) -> Message:
        start, to = phrases.places(self.move_jabberwocky), phrases.places(self.to)
        return Message("move the Jabberwocky on {start} to {place}", start=start, place=to)

    def worth(self) -> float:
        return 2.0


class Mark(Effect):
    """Put a token of this card on a hex, which is `marked` from then on. 100 lie at most."""

    mark: Annotated[Places, "Where."]

    def is_possible(self, run: Run) -> bool:
        return len(run.state.marks) < MOST_TOKENS and bool(run.places(self.mark))

    def plan(self, run: Run) -> Hex:
        return run.pick_hex(run.places(self.mark), self.mark)

    def do(self, run: Run, plan: Hex) -> None:
        run.state.marks.append(HexToken(run.card, plan))
        run.match.events.append(HexMarked(run.they.seat, run.card, plan, 1))

    def phrase(self) -> Message:
        return Message("put a token on {place}", place=phrases.places(self.mark))

    def worth(self) -> float:
        return 2.0


class Unmark(Effect):
    """Take one token of this card off a hex."""

    unmark: Annotated[Places, "From where."]

    def _options(self, run: Run) -> list[Hex]:
        marked = {mark.at for mark in run.state.marks if mark.card == run.card}
        return [at for at in run.places(self.unmark) if at in marked]

    def is_possible(self, run: Run) -> bool:
        return bool(self._options(run))

    def plan(self, run: Run) -> Hex:
        return run.pick_hex(self._options(run), self.unmark)

    def do(self, run: Run, plan: Hex) -> None:
        run.state.marks.remove(HexToken(run.card, plan))
        run.match.events.append(HexMarked(run.they.seat, run.card, plan, -1))

    def phrase(self) -> Message:
        return Message("take a token off {place}", place=phrases.places(self.unmark))


class _CityEffect(Effect, kw_only=True):
    def where(self) -> Places:
        raise NotImplementedError

    def fits(self, run: Run, claim: Claim) -> bool:
        raise NotImplementedError

    def change(self, run: Run, claim: Claim) -> None:
        raise NotImplementedError

    def _claim(self, run: Run, at: Hex) -> Claim:
        city = run.pack.city_at[at].id
        return claim_on(run.state, city) or Claim(city)

    def _options(self, run: Run) -> list[Hex]:
        cities = [at for at in run.places(self.where()) if at in run.pack.city_at]
        return [at for at in cities if self.fits(run, self._claim(run, at))]

    def is_possible(self, run: Run) -> bool:
        return bool(self._options(run))

    def plan(self, run: Run) -> list[Hex]:
        options = self._options(run)
        return options if self.where().pick == "all" else [run.pick_hex(options, self.where())]

    def do(self, run: Run, plan: list[Hex]) -> None:
        for at in plan:
            if self.fits(run, claim := self._claim(run, at)):
                self.change(run, claim)


class Capture(_CityEffect):
    """Take a city without a battle. Shrines and the limit of 5 still protect it."""

    capture: Annotated[Places, "Which."]

    def where(self) -> Places:
        return self.capture

    def fits(self, run: Run, claim: Claim) -> bool:
        return can_capture(run.match, run.they, claim.id)

    def change(self, run: Run, claim: Claim) -> None:
        capture(run.match, run.they, claim.id)

    def phrase(self) -> Message:
        return Message("capture {place}", place=phrases.places(self.capture))

    def worth(self) -> float:
        return CITY


class Abandon(_CityEffect):
    """A held city without a shrine becomes neutral."""

    abandon: Annotated[Places, "Which."]

    def where(self) -> Places:
        return self.abandon

    def fits(self, run: Run, claim: Claim) -> bool:
        return claim.owner is not None and not claim.shrine

    def change(self, run: Run, claim: Claim) -> None:
        set_claim(run.state, Claim(claim.id))
        run.match.events.append(CitiesAbandoned(claim.owner or 0, [claim.id]))

    def phrase(self) -> Message:
        return Message("{place} becomes neutral", place=phrases.places(self.abandon))

    def worth(self) -> float:
        return -CITY if "own_city" in self.abandon.is_ else CITY / 2


class Build(_CityEffect):
    """Build a shrine in one of the player's own cities, for nothing."""

    build: Annotated[Places, "Where."]

    def where(self) -> Places:
        return self.build

    def fits(self, run: Run, claim: Claim) -> bool:
        return claim.owner == run.they.seat and not claim.shrine

    def change(self, run: Run, claim: Claim) -> None:
        claim.shrine = True
        run.match.events.append(
            ShrineBuilt(run.they.seat, claim.id, shrines_of(run.state, run.they))
        )

    def phrase(self) -> Message:
        return Message("build a shrine in {place}", place=phrases.places(self.build))

    def worth(self) -> float:
        return 2 * CITY


class Raze(_CityEffect):
    """Destroy a shrine. The city keeps its owner."""

    raze: Annotated[Places, "Where."]

    def where(self) -> Places:
        return self.raze

    def fits(self, run: Run, claim: Claim) -> bool:
        return claim.shrine

    def change(self, run: Run, claim: Claim) -> None:
        set_claim(run.state, Claim(claim.id, owner_of(run.state, claim.id)))
        run.match.events.append(ShrineRazed(claim.id))

    def phrase(self) -> Message:
        return Message("destroy the shrine in {place}", place=phrases.places(self.raze))

    def worth(self) -> float:
        return -2 * CITY if "own_city" in self.raze.is_ else CITY
