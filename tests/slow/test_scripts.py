"""The JavaScript passes ESLint and tsc, and the libraries that we serve are the published ones."""

import pytest

from tablejudge.api.routes.pages import WEB
from tests.support.programs import need
from tools.javascript.checks import complaints, node_modules, scripts

VENDORED = {"uqr": "dist/index.mjs", "eventsource-parser": "dist/index.js"}


@pytest.fixture(autouse=True)
def node():
    need("npm", apt=["npm"], brew=["node"], conda=["nodejs"])


def test_the_scripts_pass_eslint_and_tsc(tmp_path):
    assert complaints(scripts(), tmp_path) == ""


def test_a_new_script_is_checked_wherever_it_lies(tmp_path):
    faulty = {"tools/a.mjs": "var unused = 1;", "docs/b.js": "export const f = (untyped) => 1;"}
    said = complaints(faulty, tmp_path)
    assert "no-var" in said
    assert "docs/b.js(1,19): error TS7006" in said


def test_a_served_library_is_its_package_with_its_licence():
    assert {path.stem for path in (WEB / "vendor").iterdir()} == set(VENDORED)
    for name, module in VENDORED.items():
        package, served = node_modules() / name, (WEB / "vendor" / f"{name}.js").read_text("utf-8")
        heading, _, code = served.partition("*/\n")
        assert (package / "LICENSE").read_text("utf-8") in heading
        assert code == (package / module).read_text("utf-8").partition("//# sourceMappingURL")[0]
