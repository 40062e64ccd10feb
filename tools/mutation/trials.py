"""Runs the shipped cases against one mutant at a time, each in a process of its own."""

import hashlib
import logging
import os
import pickle
import re
import resource
import signal
import sys
import traceback
from dataclasses import dataclass

from tablejudge.cli.conform import in_process
from tablejudge.conformance.reading import Filed, read_cases, shipped_folders
from tablejudge.conformance.runner import run_case
from tablejudge.registry.packs import referees_for

WRONG, CRASHED, HUNG, WORDING, SURVIVED = "wrong", "crashed", "hung", "wording", "survived"
CPU_SECONDS_A_CASE = 3
MEMORY = 2**31
SENTENCE = re.compile(rb'"(text|detail)":"(?:[^"\\]|\\.)*"')


def in_child(work):
    """What `work` returns in a forked process, or None if it ran out of time."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            with os.fdopen(writing, "wb") as pipe:
                pickle.dump(work(), pipe)
        except BaseException:
            traceback.print_exc()
            os._exit(1)
        os._exit(0)
    os.close(writing)
    with os.fdopen(reading, "rb") as pipe:
        result = pipe.read()
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    if status == -signal.SIGPROF:
        return None
    if status:
        raise SystemExit(f"A trial broke down, with status {status}.")
    return pickle.loads(result)


def lines_run(work, paths):
    """What `work` returns, and the lines of the files `paths` that it ran."""
    lines, files = set(), set(map(str, paths))

    def trace(frame, event, arg):
        if frame.f_code.co_filename not in files:
            return None
        lines.add((frame.f_code.co_filename, frame.f_lineno))
        return trace

    sys.settrace(trace)
    try:
        return work(), lines
    finally:
        sys.settrace(None)


@dataclass(frozen=True)
class Run:
    """How a case went, with digests of its answers: whole, and without their sentences."""

    passed: bool
    crashed: bool
    whole: bytes
    bare: bytes


def run(filed, transport):
    answers = []

    def listening(path, body):
        answer = transport(path, body)
        answers.append(answer)
        return answer

    passed = run_case(filed.game, filed.case, listening) is None
    whole = b"".join(answer.content for answer in answers)
    return Run(
        passed,
        answers[-1].status == 500,
        *(hashlib.sha256(a).digest() for a in (whole, SENTENCE.sub(b"", whole))),
    )


@dataclass(frozen=True)
class Witness:
    """A case, and what it does while the rules are sound."""

    filed: Filed
    sound: Run
    lines: set

    @property
    def recorded(self):
        return self.filed.document.path.parent.name == "games"


class Court:
    """One game's cases. This process never runs them, so no cache hides a mutant from a child."""

    def __init__(self, game, paths):
        logging.disable()  # many a mutant is an internal error
        self.game = game
        referees, self.run_at_load = lines_run(self.referees, paths)
        self.transport = in_process(referees)
        self.witnesses = []
        for filed in read_cases(shipped_folders(referees.values()), referees):
            sound, lines = in_child(
                lambda f=filed: lines_run(lambda: run(f, self.transport), paths)
            )
            if not sound.passed:
                raise SystemExit(f"{filed.case.id} fails without any mutant.")
            self.witnesses.append(Witness(filed, sound, lines))

    def referees(self):
        return {referee.game.id: referee for referee in referees_for([self.game])}

    def check_fair(self, mutants):
        """With every function swapped for itself, nothing may be killed."""

        def swap_in_all():
            for mutant in {mutant.function: mutant for mutant in mutants}.values():
                mutant.become(mutant.function)

        if in_child(lambda: self.hear(swap_in_all, self.witnesses, True)) != (SURVIVED, None):
            raise SystemExit("The cases fail when functions are swapped, though none is mutated.")

    def verdict(self, mutant):
        """What became of a mutant, and the case that killed it."""
        lines = {(str(mutant.path), line) for line in mutant.lines}
        at_load = not lines.isdisjoint(self.run_at_load)
        called = [w for w in self.witnesses if at_load or not lines.isdisjoint(w.lines)]
        called.sort(key=lambda witness: witness.recorded)
        verdict, index = in_child(lambda: self.hear(mutant.swap_in, called, at_load)) or (
            HUNG,
            None,
        )
        if index is None:
            return verdict, None
        # The next mutant is near this one, so the same case is likely to kill it too.
        self.witnesses.sort(key=lambda witness: witness is not called[index])
        return verdict, called[index]

    def hear(self, swap_in, witnesses, at_load):
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
        swap_in()
        signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS_A_CASE)
        try:
            transport = in_process(self.referees()) if at_load else self.transport
        except Exception:
            return CRASHED, None  # the service would not start
        reworded = changed = False
        for index, witness in enumerate(witnesses):
            signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS_A_CASE)
            try:
                mutated = run(witness.filed, transport)
            except Exception:  # it broke even the handler of internal errors
                return CRASHED, index
            if not mutated.passed:
                return CRASHED if mutated.crashed else WRONG, index
            reworded |= mutated.whole != witness.sound.whole
            changed |= mutated.bare != witness.sound.bare
        return WORDING if reworded and not changed else SURVIVED, None
