"""Runs ESLint and tsc on the repository's JavaScript.

Both run on a copy beside their `node_modules`, so the repository needs none at its top.
"""

import shutil
import subprocess
import sys
from pathlib import Path

from filelock import FileLock

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
INSTALLED = Path(sys.prefix) / "javascript"
CONFIGS = ("package.json", "eslint.config.js", "tsconfig.json")


def node_modules() -> Path:
    """Install the packages of package.json, once for each version of that file."""
    wanted, done = (HERE / "package.json").read_text(), INSTALLED / "installed.json"
    INSTALLED.mkdir(parents=True, exist_ok=True)
    with FileLock(INSTALLED / "install.lock"):
        if not done.exists() or done.read_text() != wanted:
            (INSTALLED / "package.json").write_text(wanted)
            flags = ["--no-audit", "--no-fund", "--no-package-lock", "--ignore-scripts"]
            subprocess.run(["npm", "install", *flags], cwd=INSTALLED, check=True)
            done.write_text(wanted)
    return INSTALLED / "node_modules"


def scripts() -> dict[str, str]:
    """The text of every JavaScript file, committed or not, by its path."""
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    names = subprocess.check_output([*listing, "*.js", "*.mjs", "*.cjs"], cwd=ROOT, text=True)
    found = [name for name in names.split("\0") if (ROOT / name).is_file()]
    return {name: (ROOT / name).read_text("utf-8") for name in found}


def is_checked(name: str) -> bool:
    unchecked = (HERE / "unchecked.txt").read_text().splitlines()
    return name not in unchecked and "/web/vendor/" not in name


def complaints(texts: dict[str, str], folder: Path) -> str:
    """What ESLint and tsc say against these files, which are copied to the empty `folder`."""
    for config in CONFIGS:
        shutil.copy(HERE / config, folder)
    (folder / "node_modules").symlink_to(node_modules())
    for name, text in texts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        exemption = "" if is_checked(name) else "// @ts-nocheck\n"
        (folder / name).write_text(exemption + text, "utf-8")
    said = ""
    for tool, *arguments in (["eslint", "--max-warnings=0", *filter(is_checked, texts)], ["tsc"]):
        command = [folder / "node_modules" / ".bin" / tool, *arguments]
        run = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
        if run.returncode:
            said += f"{tool} failed:\n{run.stdout}{run.stderr}"
    return said.replace(f"{folder}/", "")
