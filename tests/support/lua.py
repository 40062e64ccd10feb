"""Finds Lua, with the modules that a test needs."""

import subprocess

from tests.support.programs import _install, _ways, lacking, need


def lua_with(*modules):
    lua = need("lua5.4", apt=["lua5.4"])
    requiring = [lua, "-e", " ".join(f"require('{module}')" for module in modules)]
    packages = [f"lua-{module}" for module in modules]

    def has_them():
        return subprocess.run(requiring, capture_output=True).returncode == 0

    if not (has_them() or (any(map(_install, _ways(packages, (), ()))) and has_them())):
        lacking(f"Install {' and '.join(packages)}")
    return lua
