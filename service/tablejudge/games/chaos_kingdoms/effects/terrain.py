"""Effects that change the map itself (CK-9.13)."""

from typing import Annotated, Any

from tablejudge.engine.messages import Message
from tablejudge.games.chaos_kingdoms.ability_state import MOST_CHANGED_HEXES
from tablejudge.games.chaos_kingdoms.board import ChangedHex, Hex
from tablejudge.games.chaos_kingdoms.events.abilities import CityMoved, TerrainChanged
from tablejudge.games.chaos_kingdoms.language import phrases
from tablejudge.games.chaos_kingdoms.language.shapes import Effect, OneOf, Places
from tablejudge.games.chaos_kingdoms.language.vocabulary import PLACES
from tablejudge.games.chaos_kingdoms.rules.movement import go
from tablejudge.games.chaos_kingdoms.rules.run import Run


def _room(run: Run) -> int:
    return MOST_CHANGED_HEXES - len(run.state.hexes)


def _change(run: Run, changes: list[ChangedHex]) -> None:
    state, places = run.state, [change.at for change in changes]
    state.hexes = [*(earlier for earlier in state.hexes if earlier.at not in places), *changes]
    run.match.pack = run.pack.as_in(state)


def _lairs(run: Run) -> list[Hex]:
    return [lair.at for lair in run.state.jabberwockies]


class ChangeHex(Effect):
    """Give a hex another terrain. A city stays as it is, and a Jabberwocky's hex gets no icon."""

    change_hex: Annotated[Places, "Which."]
    to: Annotated[str, OneOf("terrains"), "The new terrain."]

    def _options(self, run: Run) -> list[Hex]:
        terrain, kept = run.pack.board.terrain, _lairs(run) if self.to == "adventure" else []
        hexes = run.places(self.change_hex)
        return [at for at in hexes if terrain[at] not in ("city", self.to) and at not in kept]

    def is_possible(self, run: Run) -> bool:
        return _room(run) > 0 and bool(self._options(run))

    def plan(self, run: Run) -> list[Hex]:
        if self.change_hex.pick == "all":
            return self._options(run)[: _room(run)]
        return [run.pick_hex(self._options(run), self.change_hex)]

    def do(self, run: Run, plan: list[Hex]) -> None:
        terrain: Any = self.to
        _change(run, [ChangedHex(at, terrain) for at in plan])
        run.match.events.append(TerrainChanged(run.card, plan, terrain))

    def phrase(self) -> Message:
        where = phrases.places(self.change_hex)
        return Message("{place} becomes {terrain}", place=where, terrain=PLACES[self.to])


class MoveCity(Effect):
    """Move a city, and whoever is in it, to a hex without an icon or a Jabberwocky.

    The hex that it leaves is plain.
    """

    move_city: Annotated[Places, "Which."]
    to: Annotated[Places, "Where to. Distances are measured from the city, unless `of` says."]

    def _targets(self, run: Run, city: Hex) -> list[Hex]:
        free = set(run.pack.board.without_icon).difference(_lairs(run))
        return [at for at in run.from_hex(city).places(self.to) if at in free]

    def _cities(self, run: Run) -> list[Hex]:
        return [at for at in run.places(self.move_city) if at in run.pack.city_at]

    def is_possible(self, run: Run) -> bool:
        return _room(run) > 1 and bool(self._cities(run))

    def plan(self, run: Run) -> tuple[Hex, Hex] | None:
        start = run.pick_hex(self._cities(run), self.move_city)
        targets = self._targets(run, start)
        return (start, run.pick_hex(targets, self.to)) if targets else None

    def do(self, run: Run, plan: tuple[Hex, Hex] | None) -> None:
        if plan is None:
            return
        start, to = plan
        city = run.pack.city_at[start].id
        _change(run, [ChangedHex(start, "plain"), ChangedHex(to, "city", city)])
        run.match.events.append(CityMoved(city, to))
        for player in run.state.players:
            if player.at == start:
                go(run.match, player, to, "effect")

    def phrase(self) -> Message:
        start, to = phrases.places(self.move_city), phrases.places(self.to)
        return Message("move {city} to {place}", city=start, place=to)
