"""The example games, and ways to plant a fault in one or to install one."""

import sys
import types
from itertools import count
from pathlib import Path

from tests.packs.kit import changed
from tests.support.server import ROOT

GAMES = ROOT / "docs" / "examples" / "games"
PIG = GAMES / "pig" / "tablejudge_pig" / "__init__.py"
HIGH_CARD = GAMES / "high-card" / "tablejudge_high_card" / "__init__.py"
MARKET = GAMES / "market" / "tablejudge_market" / "__init__.py"
THREE = GAMES / "three-in-a-row" / "tablejudge_three_in_a_row" / "__init__.py"
_numbers = count()


def example(path, *replacements):
    """An example's module, with each old part of its source replaced by the new one after it."""
    module = types.ModuleType(f"example_{next(_numbers)}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module
    exec(compile(changed(path.read_text("utf-8"), *replacements), path, "exec"), module.__dict__)
    return module


def declare(folder, package, **games):
    """Write what pip would for a package with these entry points. The folder goes on the path."""
    info = Path(folder, f"{package}-1.dist-info")
    info.mkdir()
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: 1\n")
    entries = "".join(f"{name.replace('_', '-')} = {value}\n" for name, value in games.items())
    (info / "entry_points.txt").write_text(f"[tablejudge.games]\n{entries}")
