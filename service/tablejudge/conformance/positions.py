"""Builds a case's state from its layers: the default position, a named one, and its own."""

from typing import Any

import msgspec

from tablejudge.conformance.cases import Object
from tablejudge.conformance.pattern_reading import read_as
from tablejudge.conformance.patterns import is_index
from tablejudge.engine.refusals import Fault
from tablejudge.parsing.validation import pointer_to


def read_state(layers: dict[str, Object], shape: Any, faults: list[Fault]) -> Any:
    """The whole state as JSON values. `layers` are by their pointers, the lowest first."""
    merged: Object = {}
    for at, layer in layers.items():
        merged = _laid_over(merged, layer, at, faults)
    found: list[Fault] = []
    state = read_as(merged, shape, "", found)
    for fault in found:
        # The fault is in the topmost layer that gives the value, or else in the case.
        giving = (at for at in reversed(layers) if _gives(layers[at], fault.pointer))
        faults.append(fault.under(next(giving, list(layers)[-1])))
    return msgspec.to_builtins(state)


def _gives(layer: Any, pointer: str) -> bool:
    for key in pointer.split("/")[1:]:
        if isinstance(layer, list):
            layer = {str(index): entry for index, entry in enumerate(layer)}
        if not (isinstance(layer, dict) and key in layer):
            return False
        layer = layer[key]
    return True


def _laid_over(under: Any, over: Any, at: str, faults: list[Fault]) -> Any:
    """Objects merge by key, and null removes. Indices as keys edit a list, or add to it."""
    if not isinstance(over, dict):
        return over
    if not (isinstance(under, list) and all(map(is_index, over))):
        merged = dict(under) if isinstance(under, dict) else {}
        for key, inner in over.items():
            merged[key] = _laid_over(merged.get(key), inner, pointer_to(at, key), faults)
        return {key: inner for key, inner in merged.items() if inner is not None}
    entries = list(under)
    for key in sorted(over, key=int):
        index, where = int(key), pointer_to(at, key)
        if index > len(entries):
            faults.append(Fault(where, f"The list has no entry {index - 1} for this to follow."))
        else:
            entry = entries[index] if index < len(entries) else None
            entries[index : index + 1] = [_laid_over(entry, over[key], where, faults)]
    return [entry for entry in entries if entry is not None]
