"""Finds every message that can be translated, in source files and in packs."""

import ast
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from tablejudge.engine.game import AnyGame
from tablejudge.engine.messages import Language, Reader
from tablejudge.engine.packs import Pack
from tablejudge.text.catalogues import PACK, placeholders

ATTRIBUTES = ("sentence", "label")  # of an event and of an action


class Source(NamedTuple):
    """An entry of a catalogue, before it is translated."""

    text: str
    plural: str | None = None
    context: str | None = None

    @property
    def has_words(self) -> bool:
        """`{seat}` alone needs no translation."""
        bare = self.text
        for name in placeholders(bare) if self.context != PACK else ():
            bare = bare.replace(f"{{{name}}}", "")
        return any(map(str.isalpha, bare))


def messages_in(files: Iterable[Path]) -> Iterator[Source]:
    for path in files:
        for node in ast.walk(ast.parse(path.read_bytes())):
            yield from _in_node(node)


def _in_node(node: ast.AST) -> Iterator[Source]:
    match node:
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name), arguments):
            yield from _in_call(name, arguments)
        case ast.ClassDef(body=members):
            for member in members:
                match member:
                    case ast.Assign([ast.Name(name)], value) if name in ATTRIBUTES:
                        yield from _literals(value)
        case ast.FunctionDef(name) if name in ATTRIBUTES:
            for inner in ast.walk(node):
                if isinstance(inner, ast.Return) and inner.value:
                    yield from _literals(inner.value)


def _in_call(name: str, arguments: list[ast.expr]) -> Iterator[Source]:
    match name, arguments:
        case "Plural", [ast.Constant(str(one)), ast.Constant(str(many)), *_]:
            yield Source(one, many)
        case ("Message", [template, *_]) | ("RefusalKind", [_, template]):
            yield from _literals(template)
        # A refusal that cites no rule is meant for programmers.
        case "Refusal", [_, rule, detail, *_] if not _is_none(rule):
            yield from _literals(detail)


def _is_none(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and node.value is None


def _literals(node: ast.expr) -> Iterator[Source]:
    match node:
        case ast.Constant(str(text)):
            yield Source(text)
        case ast.IfExp(_, one, other):
            yield from (*_literals(one), *_literals(other))


class _Recording(Language):
    def __init__(self) -> None:
        self.code = "und"  # undetermined, so that no translation of the pack's own answers
        self.texts: list[str] = []

    def translate_pack_text(self, text: str) -> str:
        self.texts.append(text)
        return text


def texts_of_pack(game: AnyGame, pack: Pack) -> Iterator[Source]:
    """All that serving the pack looks up."""
    recording = _Recording()
    game.words(pack, None, Reader(recording)).served_pack()
    return (Source(text, context=PACK) for text in recording.texts)
