"""docs/guides/packs.md says all that a pack may hold, and card text says what a card does."""

import re

import pytest
from msgspec import inspect

from tablejudge.games import GAMES
from tablejudge.games.chaos_kingdoms.cards import LASTING, POWERS, Effect, Source
from tablejudge.parsing.documents import MAX_MEBIBYTES
from tablejudge.parsing.json_text import MAX_NESTING
from tablejudge.parsing.yaml_tree import MAX_CHARACTERS, MAX_VALUES
from tests.packs.kit import ISLES, changed, load, play, served
from tests.support.server import ROOT

MANUAL = (ROOT / "docs/guides/packs.md").read_text("utf-8")
SECTIONS = dict(part.split("\n", 1) for part in MANUAL.split("\n## ")[1:])
EACH_GAME = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)


def vocabulary(info):
    """Every key and keyword of a type."""
    if isinstance(info, inspect.StructType):
        yield from filter(None, [info.tag_field, info.tag])
        for field in info.fields:
            yield field.encode_name
            yield from vocabulary(field.type)
    yield from (value for value in getattr(info, "values", ()) if isinstance(value, str))
    for inner in (
        *getattr(info, "types", ()),
        *(getattr(info, a, 0) for a in ("type", "item_type")),
    ):
        if inner:
            yield from vocabulary(inner)


def rows(heading):
    """The cells of the table under a heading, by the word in their first column."""
    part = MANUAL.split(f"### {heading}\n")[1].split("\n#")[0]
    return dict(re.findall(r"(?m)^\| `(\w+)` \| (.*?) \|", part))


@EACH_GAME
def test_every_key_and_keyword_is_explained(game):
    prose = re.sub(r"(?s)```.*?```", "", SECTIONS["Every pack"] + SECTIONS[game.name])
    words = set(vocabulary(inspect.type_info(game.shapes.pack_file)))
    assert {"version", "id"} <= words
    assert words - set(re.findall(r"`(\w+)[`:]", prose)) == set()


def test_the_tables_of_effects_are_the_vocabulary():
    types = inspect.type_info(Effect).fields[0].type.values
    assert set(rows("Effects of events and enemies")) == set(types)
    assert (tuple(rows("Lasting effects")), tuple(rows("Powers"))) == (LASTING, POWERS)
    documented = rows("Lasting effects") | rows("Powers")
    for field in inspect.type_info(Source).fields:
        bare = getattr(field.type, "type", field.type)
        number = getattr(bare, "types", [bare])[0]
        if isinstance(number, inspect.IntType) and field.name != "copies":
            assert documented[field.name] == f"{number.ge} to {number.le}"


def test_the_limits_are_stated():
    limits = SECTIONS["How a file is read"]
    assert f"| {MAX_MEBIBYTES} MiB |" in limits
    assert f"| {MAX_NESTING} levels |" in limits
    assert f"| {MAX_VALUES:,} values and {MAX_CHARACTERS:,} characters |" in limits


@EACH_GAME
def test_the_example_is_played(game):
    [example] = re.findall(r"(?s)```yaml\n(.*?)```", SECTIONS[game.name])
    named, pack = load(example)
    assert named is game
    play(game, pack, game.players[-1], 60, seed=1)


@pytest.mark.parametrize(
    ("card", "text"),
    [
        ("item, attack: 1, range: 3", "+1 attack. You can attack within 3 hexes."),
        ("item, xp: 12", "No effect, but sells for 12 XP."),
        ("item, text: As printed., attack: 1", "As printed."),
        (
            "item, strike: 100, boost: 2, charges: 1",
            "Spend a charge to attack a target anywhere on the board, to gain +2 attack for one"
            " battle, or both. Comes with 1 charge.",
        ),
        (
            "follower, strength: 2, destroy: {range: 1, targets: [item, spell, follower]}",
            "As an action, you may destroy an opponent's item, spell or follower within 1 hex."
            " Defends itself with attack 2.",
        ),
        (
            "enemy, strength: 3, on_loss: [{type: lose_item}]",
            "Fights with attack 3. If you lose, you lose your newest item.",
        ),
        (
            "event, effects: [{type: lose_spell, amount: 2, who: others},"
            " {type: manual, text: Bow}]",
            "All other players lose their 2 newest spells. Bow.",
        ),
    ],
)
def test_card_text(card, text):
    pack = served(
        changed(ISLES, "encounters:\n", f"encounters:\n  - {{id: x, name: X, kind: {card}}}\n")
    )
    assert pack["encounters"][0]["text"] == text
