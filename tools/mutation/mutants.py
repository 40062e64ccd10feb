"""mutmut's mutants of the rule modules, each of which can be swapped into a running process."""

import ast
import contextlib
import inspect
import sys
import tempfile
import textwrap
from dataclasses import dataclass
from pathlib import Path

import libcst
from mutmut.mutation.file_mutation import Mutation, create_mutations

import tablejudge

# An effect's text, worth to a bot and faults in a file are no verdicts. Other tests cover them.
NO_VERDICT = {"phrase", "with_holders", "_on", "worth", "how_many", "faults"}
NO_VERDICT |= {"hide", "deal"}  # what a bot may know, and what it imagines
SERVICE = Path(tablejudge.__file__).parents[1]


def rule_modules(game):
    """A game's rules and effects, and the geometry that they are judged by."""
    patterns = ("rules/*.py", "effects/*.py", "board.py")
    return [path for pattern in patterns for path in sorted(game.folder.glob(pattern))]


@dataclass
class Mutant:
    path: Path
    module: libcst.Module
    mutation: Mutation
    owner: str | None  # the class, for a method
    lines: range  # a case that runs none of them cannot notice the mutant

    def __str__(self):
        before, after = (
            textwrap.shorten(self.module.code_for_node(node), 160)
            for node in (self.mutation.original_node, self.mutation.mutated_node)
        )
        place = f"{self.path.relative_to(SERVICE)}:{self.mutation.source_span.start_line}"
        return f"{place}: {before}  ->  {after}"

    @property
    def function(self):
        return self.mutation.contained_by_top_level_function

    def swap_in(self):
        mutation = self.mutation
        self.become(self.function.deep_replace(mutation.original_node, mutation.mutated_node))

    def become(self, node):
        """Give the function this code, so that every name that it goes by has it."""
        source = self.module.code_for_node(node.with_changes(decorators=()))
        if self.owner:  # so that super() compiles as it did
            source = f"class {self.owner}:\n{textwrap.indent(source, '    ')}"
        name = ".".join(self.path.relative_to(SERVICE).with_suffix("").parts)
        real = vars(sys.modules[name])
        made = dict(real)
        exec(source, made)
        old, new = (
            inspect.unwrap((vars(scope[self.owner]) if self.owner else scope)[node.name.value])
            for scope in (real, made)
        )
        if self.owner and old.__code__.co_freevars != new.__code__.co_freevars:  # super() is gone
            setattr(real[self.owner], node.name.value, new)
            return
        for part in ("__code__", "__defaults__", "__kwdefaults__"):
            setattr(old, part, getattr(new, part))


def mutants_of(path):
    source = path.read_text(encoding="utf-8")
    # mutmut reads its settings from the working folder.
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        Path("setup.cfg").write_text("[mutmut]\nsource_paths=.\n")
        module, mutations, _, _ = create_mutations(str(path), source)
    tree = ast.parse(source)
    statements = [node for node in ast.walk(tree) if isinstance(node, ast.stmt)]
    for mutation in mutations:
        # Like mutmut itself, leave constants and class attributes alone.
        if not isinstance(mutation.contained_by_top_level_function, libcst.FunctionDef):
            continue
        if mutation.contained_by_top_level_function.name.value in NO_VERDICT:
            continue
        span = mutation.source_span
        around = [s for s in statements if s.lineno <= span.start_line <= s.end_lineno]
        outermost, innermost = around[0], around[-1]
        owner = outermost.name if isinstance(outermost, ast.ClassDef) else None
        last = innermost.end_lineno if isinstance(innermost, ast.FunctionDef) else span.end_line
        yield Mutant(path, module, mutation, owner, range(innermost.lineno, last + 1))
