"""Reads case files, and checks every case against its game's shapes and rulebook."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, get_args

import msgspec
from msgspec import UNSET

from tablejudge.conformance.cases import (
    ANSWER_FIELDS,
    DEFAULT_POSITION,
    EXPECTATIONS,
    Case,
    CaseFile,
    Object,
    Step,
)
from tablejudge.conformance.pattern_reading import read_as, read_pattern
from tablejudge.conformance.positions import read_state
from tablejudge.engine.offers import Odds
from tablejudge.engine.referee import Referee
from tablejudge.engine.refusals import COMMON_CODES, Fault, Refusal
from tablejudge.engine.wire import Seat, type_of
from tablejudge.engine.wording import closest, shown
from tablejudge.parsing.documents import BadDocument, Document, read_document
from tablejudge.parsing.records import record_fields
from tablejudge.parsing.schemas import setup_fields
from tablejudge.parsing.spelling import is_null, keyword
from tablejudge.parsing.validation import Shape, pointer_to
from tablejudge.registry.packs import SUFFIXES
from tablejudge.registry.rulebooks import rulebook_of

REPLAY_FIELDS = ("moves", "game", "commitment", "outcome")


class Null(str):
    """An expectation written as null, which `Document.load` would take for one left out."""


@dataclass(frozen=True)
class Filed:
    """A case that is ready to run, and where it stands."""

    game: str
    case: Case
    document: Document
    pointer: str

    def place(self, step: int | None = None) -> str:
        """`file:line` of the case, or of one of its steps."""
        pointer = self.pointer if step is None else f"{self.pointer}/steps/{step}"
        return f"{self.document.path}:{self.document.line(pointer)}"


def case_files(paths: Iterable[Path]) -> list[Path]:
    """The files among `paths`, and the case files at any depth of the folders, each once."""
    found: dict[Path, Path] = {}
    for path in paths:
        inside = sorted(
            file
            for file in path.rglob("*")
            if file.suffix.lower() in SUFFIXES
            and not any(part.startswith(".") for part in file.relative_to(path).parts)
        )
        if path.is_dir() and not inside:
            raise BadDocument([f"{path}: There is no {', '.join(SUFFIXES)} file in this folder."])
        for file in inside or [path]:
            found.setdefault(file.resolve(), file)
    return list(found.values())


def shipped_folders(referees: Iterable[Referee]) -> list[Path]:
    return [referee.game.folder / "cases" for referee in referees]


def read_cases(paths: Iterable[Path], referees: Mapping[str, Referee]) -> list[Filed]:
    """The cases in some files and folders, or `BadDocument` with everything that is wrong."""
    cases: dict[str, Filed] = {}
    complaints: list[str] = []
    for path in case_files(paths):
        try:
            for filed in _read_file(path, referees):
                first = cases.setdefault(filed.case.id, filed)
                if first is not filed:
                    detail = f"The id {filed.case.id!r} is taken, at {first.place()}."
                    fault = Fault(f"{filed.pointer}/id", detail)
                    complaints += filed.document.bad([fault]).complaints
        except BadDocument as bad:
            complaints += bad.complaints
    if complaints:
        raise BadDocument(complaints)
    return list(cases.values())


def _read_file(path: Path, referees: Mapping[str, Referee]) -> list[Filed]:
    document = read_document(path)
    file: CaseFile = replace(document, data=_as_text(document.data)).load(CaseFile)
    referee = referees.get(file.game.lower())
    if referee is None:
        raise document.bad([Fault("/game", f"Must be {' or '.join(referees)}.")])
    reader = Reader(referee, file.positions)
    for index, case in enumerate(file.cases):
        reader.case(case, f"/cases/{index}")
    if reader.faults:
        raise document.bad(reader.faults)
    game = referee.game.id
    return [Filed(game, case, document, f"/cases/{i}") for i, case in enumerate(file.cases)]


def _as_text(data: Any, depth: int = 0, key: str = "") -> Any:
    """Keeps every scalar text until a game's shape says what it is: a card may be called 007."""
    if isinstance(data, dict):
        return {name: _as_text(inner, depth + 1, name) for name, inner in data.items()}
    if isinstance(data, list):
        return [_as_text(inner, depth + 1) for inner in data]
    if is_null(data):
        in_a_step = depth == len(("cases", 0, "steps", 0, key))
        return Null("null") if in_a_step and keyword(key) in EXPECTATIONS else None
    return str(data)


class Reader:
    """Turns one file's cases into plain JSON values in place, and gathers their faults."""

    def __init__(self, referee: Referee, positions: dict[str, Object]) -> None:
        rulebook = rulebook_of(referee.game)
        self.faults: list[Fault] = []
        self.shapes = shapes = referee.game.shapes
        self.rules = [rule.id for rule in rulebook.rules]
        self.codes = [*COMMON_CODES, *(refusal.code for refusal in rulebook.refusals)]
        self.action_types = [type_of(action) for action in get_args(shapes.action)]
        self.setup_fields = setup_fields(referee)
        record = record_fields(referee)
        self.replay_fields = {name: record[name] for name in REPLAY_FIELDS}
        self.patterns = {
            "refused": Refusal,
            "odds": Odds,
            "events": list[shapes.event],  # type: ignore[name-defined]
            "no_events": list[shapes.event],  # type: ignore[name-defined]
            "view": shapes.view,
            "state": shapes.state,
            "to_act": Seat,
            "outcome": _shape_of(record["outcome"]),
            "not_offered": list[shapes.action],  # type: ignore[name-defined]
        }
        self.positions: dict[str, Object] = {DEFAULT_POSITION: {}} | positions

    def fault(self, at: str, detail: str) -> None:
        self.faults.append(Fault(at, detail))

    def known(self, word: Any, known: Sequence[str], what: str, at: str) -> None:
        if word not in known:
            spelt = {name.lower(): name for name in known}
            close = closest(str(word), spelt)
            hint = f" Did you mean {spelt[close]!r}?" if close else ""
            self.fault(at, f"There is no {what} {shown(word)}.{hint}")

    def whole(self, value: Any, shape: Any, at: str) -> Any:
        return msgspec.to_builtins(read_as(value, shape, at, self.faults))

    def members(self, value: Object, fields: Mapping[str, Any], at: str) -> Object:
        for name in value:
            self.known(name, list(fields), "field", pointer_to(at, name))
        return {
            name: self.whole(inner, _shape_of(fields[name]), pointer_to(at, name))
            for name, inner in value.items()
            if name in fields and inner is not None
        }

    def case(self, case: Case, at: str) -> None:
        for index, rule in enumerate(case.rules):
            self.known(rule, self.rules, "rule", f"{at}/rules/{index}")
        if case.setup is None:
            name = case.position or DEFAULT_POSITION
            self.known(name, list(self.positions), "position", f"{at}/from")
            if name in self.positions:
                layers = {
                    pointer_to("/positions", each): self.positions[each]
                    for each in (DEFAULT_POSITION, name)
                } | {f"{at}/state": case.state or {}}
                case.state = read_state(layers, self.shapes.state, self.faults)
        elif case.state is not None or case.position is not None:
            self.fault(f"{at}/setup", "A case begins from `setup`, or from a state: not both.")
        else:
            case.setup = self.members(case.setup, self.setup_fields, f"{at}/setup")
            if "players" not in case.setup:
                self.fault(f"{at}/setup", "Say how many `players` there are.")
        case.position = None
        if not any(step.expected() for step in case.steps):
            self.fault(at, f"The case expects nothing: add one of {', '.join(EXPECTATIONS)}.")
        for index, step in enumerate(case.steps):
            self.step(step, f"{at}/steps/{index}")

    def step(self, step: Step, at: str) -> None:
        self.sense(step, at)
        if step.do is not None:
            step.do = self.whole(step.do, self.shapes.action, f"{at}/do")
        if step.replay is not None:
            step.replay = self.members(step.replay, self.replay_fields, f"{at}/replay")
        for name, value in step.expected().items():
            where = f"{at}/{name}"
            if isinstance(value, Null):
                setattr(step, name, None)
                if name not in ("to_act", "outcome", "odds"):
                    self.fault(where, "Say what is expected, or leave this out.")
            elif name == "legal":
                for action in value:
                    self.known(action, self.action_types, "action", pointer_to(where, action))
            elif name == "offered":
                step.offered = self.whole(value, list[self.shapes.action], where)  # type: ignore[name-defined]
            else:
                setattr(step, name, read_pattern(value, self.patterns[name], where, self.faults))
        self.entries(step, at)
        if isinstance(step.refused, dict) and step.refused:
            self.known(step.refused.get("code"), self.codes, "refusal code", f"{at}/refused/code")
            if (rule := step.refused.get("rule")) is not None:
                self.known(rule, self.rules, "rule", f"{at}/refused/rule")

    def entries(self, step: Step, at: str) -> None:
        for name in ("events", "no_events", "not_offered"):
            for index, entry in enumerate(getattr(step, name) or ()):
                if entry is None or (name == "events" and not _has_type(entry)):
                    self.fault(f"{at}/{name}/{index}", "Say what `type` this is.")

    def sense(self, step: Step, at: str) -> None:
        """Finds what a step gives that the runner would have no use for."""
        expected = step.expected()
        if step.do is not None and step.replay is not None:
            self.fault(at, "A step has `do` or `replay`: not both.")
        if step.do is None and (step.dice or step.cards or step.odds is not UNSET):
            self.fault(at, "`dice`, `cards` and `odds` belong to an action: add `do`.")
        if step.do is None and step.replay is None and not expected:
            self.fault(at, "The step does nothing and expects nothing.")
        if "refused" in expected:
            for name in (*ANSWER_FIELDS, "legal", "offered", "not_offered"):
                if name in expected:
                    self.fault(f"{at}/{name}", "A refusal has none: expect it in the next step.")


def _has_type(event: Any) -> bool:
    return isinstance(event, dict) and event.get("type") is not None


def _shape_of(field: Any) -> Any:
    assert isinstance(field, Shape)
    return field.shape
