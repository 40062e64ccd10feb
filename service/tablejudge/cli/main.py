"""The command and its subcommands."""

from importlib import import_module

import click

COMMANDS = [
    "serve",
    "simulate",
    "pack",
    "game",
    "catalogue",
    "conform",
    "verify",
    "backup",
    "erase",
]


class Commands(click.Group):
    """Imports a subcommand only when it is run: `serve` must get to patch sockets first."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return COMMANDS

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"tablejudge.cli.{cmd_name}"), cmd_name)
        return command


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="tablejudge")
def main() -> None:
    """A referee for tabletop games."""
