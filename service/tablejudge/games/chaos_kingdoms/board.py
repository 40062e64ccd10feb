"""Hexes, and a board's geometry, which is worked out once for each pack."""

from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from functools import cached_property
from typing import Annotated, Literal

from msgspec import Struct

from tablejudge.engine.wire import Id, Int, doc

Terrain = Literal["plain", "water", "adventure", "city"]
DIRECTIONS = ((1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1))
MOST_REMEMBERED = 100_000  # hexes, in all the tables of one kind that a board keeps
FEW_ROUTES = 20
MOST_FILLED = 5_000


class Hex(Struct, forbid_unknown_fields=True, frozen=True, order=True, gc=False):
    """A hex in axial coordinates: `q` grows to the right and `r` down to the right."""

    q: Int
    r: Int

    def __str__(self) -> str:
        return f"({self.q}, {self.r})"


class ChangedHex(Struct, forbid_unknown_fields=True, omit_defaults=True, frozen=True, gc=False):
    """A hex that a card has changed (CK-9.13)."""

    at: Hex
    terrain: Terrain
    city: Annotated[Id | None, doc("The city that has moved here.")] = None


def distance(a: Hex, b: Hex) -> int:
    """Hex distance, which ignores terrain."""
    q, r = a.q - b.q, a.r - b.r
    return (abs(q) + abs(r) + abs(q + r)) >> 1


def in_line(a: Hex, b: Hex) -> bool:
    return a.q == b.q or a.r == b.r or a.q + a.r == b.q + b.r


def _neighbours(among: Iterable[Hex]) -> dict[Hex, list[Hex]]:
    canonical = {at: at for at in among}
    return {
        at: [canonical[to] for q, r in DIRECTIONS if (to := Hex(at.q + q, at.r + r)) in canonical]
        for at in canonical
    }


class Board:
    """Tables that depend on a hex are filled at first use."""

    def __init__(self, terrain: Mapping[Hex, Terrain]) -> None:
        self.neighbours = _neighbours(terrain)
        self._distances: dict[tuple[Hex, ...], dict[Hex, int]] = {}
        self._most_tables = MOST_REMEMBERED // max(len(terrain), 1)
        self._most_routes = 10 * self._most_tables  # most routes are short
        self._cover(dict(sorted(terrain.items())))

    def changed(self, changes: Mapping[Hex, Terrain]) -> "Board":
        """The same hexes with other terrain. There may be many such boards, so it keeps little."""
        other = copy(self)
        other._most_routes = FEW_ROUTES
        other._cover({at: changes.get(at, kind) for at, kind in self.terrain.items()})
        return other

    def _cover(self, terrain: dict[Hex, Terrain]) -> None:
        self.terrain = terrain
        self.water = frozenset(at for at, kind in terrain.items() if kind == "water")
        # CK-1.6: water is a hex without an icon.
        self.without_icon = [at for at, kind in terrain.items() if kind in ("plain", "water")]
        self._routes: dict[tuple[Hex, int, bool], dict[Hex, int]] = {}
        # The hexes that a word of an ability stands for.
        self.called: dict[str, list[Hex]] = {
            "edge": [at for at, near in self.neighbours.items() if len(near) < len(DIRECTIONS)]
        }
        for at, kind in self.terrain.items():
            self.called.setdefault(kind, []).append(at)

    def distances(self, origins: tuple[Hex, ...]) -> dict[Hex, int]:
        """How far each hex is from the nearest of `origins`. Without any, it is empty."""
        if origins not in self._distances:
            if len(self._distances) > self._most_tables:
                self._distances.clear()
            self._distances[origins] = self._spread(origins)
        return self._distances[origins]

    def _spread(self, origins: tuple[Hex, ...]) -> dict[Hex, int]:
        if len(origins) <= len(DIRECTIONS):
            return {at: min(distance(at, o) for o in origins) for at in self.terrain if origins}
        # From many origins, the steps from neighbour to neighbour are the cheaper measure.
        found = dict.fromkeys(origins, 0)
        queue = list(origins)
        for at in queue:
            for to in self._without_gaps[at]:
                if to not in found:
                    found[to] = found[at] + 1
                    queue.append(to)
        return {at: found[at] for at in self.terrain}

    @cached_property
    def _without_gaps(self) -> dict[Hex, list[Hex]]:
        """The neighbours once the gaps are filled, unless the map is nearly all gaps."""
        qs, rs = [at.q for at in self.terrain], [at.r for at in self.terrain]
        columns, rows = range(min(qs), max(qs) + 1), range(min(rs), max(rs) + 1)
        if len(columns) * len(rows) > MOST_FILLED:
            return self.neighbours
        return _neighbours([Hex(q, r) for q in columns for r in rows])

    def routes(self, start: Hex, most: int, flying: bool) -> dict[Hex, int]:
        """The other hexes that a move of up to `most` can end on, in order, with their steps."""
        key = (start, most, flying)
        if key not in self._routes:
            if len(self._routes) > self._most_routes:
                self._routes.clear()
            self._routes[key] = dict(sorted(self.walk(start, most, flying)))
        return self._routes[key]

    def path(self, start: Hex, to: Hex, most: int, flying: bool) -> list[Hex]:
        """The hexes entered on a shortest route to one of `routes`, in order."""
        steps, path = self.routes(start, most, flying), [to]
        for left in range(steps[to] - 1, 0, -1):
            for at in self.neighbours[path[-1]]:
                if steps.get(at) == left and (flying or at not in self.water):
                    path.append(at)
                    break
        return path[::-1]

    def walk(self, start: Hex, most: int, flying: bool) -> Iterator[tuple[Hex, int]]:
        seen, edge = {start}, [start]
        for steps in range(1, most + 1):
            reached = [to for at in edge for to in self.neighbours[at]]
            edge = []
            if not reached:
                return
            for to in reached:
                if to not in seen:
                    seen.add(to)
                    yield to, steps
                    if flying or to not in self.water:  # CK-2.3, CK-2.5
                        edge.append(to)

    def within(self, start: Hex, reach: int) -> list[Hex]:
        """The other hexes up to `reach` away, in order."""
        return [at for at, away in self.distances((start,)).items() if 0 < away <= reach]
