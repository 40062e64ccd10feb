"""Writes cases as plain JSON, for a runner in another language."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import msgspec

from tablejudge.conformance.cases import FORMAT, CaseFile
from tablejudge.conformance.reading import Filed
from tablejudge.engine.packs import STANDARD
from tablejudge.engine.referee import Referee
from tablejudge.engine.refusals import Refused
from tablejudge.registry.rulebooks import rulebook_of


def export(cases: Sequence[Filed], referees: Mapping[str, Referee], folder: Path) -> None:
    """For each game: its cases with their states in full, its rules, and the packs played on."""
    for game, referee in referees.items():
        if not (own := [filed.case for filed in cases if filed.game == game]):
            continue
        _write(folder / "cases" / f"{game}.json", CaseFile(format=FORMAT, game=game, cases=own))
        _write(folder / "rules" / f"{game}.json", rulebook_of(referee.game))
        for name in {(case.state or case.setup or {}).get("pack", STANDARD) for case in own}:
            try:
                pack = referee.packs.find(name)
            except Refused:
                continue  # a case may be about a pack that nobody has
            _write(folder / "packs" / game / f"{pack.id}.json", pack.served)


def _write(path: Path, content: Any) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(msgspec.json.format(msgspec.json.encode(content), indent=1) + b"\n")
