"""Each mistake is one error, on its line, that says what to change."""

import pytest

from tablejudge.parsing.documents import BadDocument, read_document
from tests.packs.kit import BURROWS, ISLES, changed, complaints, line_of, read

# What was typed, in place of what, and part of what is said about the line where it starts.
MISTAKES = [
    ("game: chaos-kingdom\n", "game: chaos-kingdoms\n", "Did you mean 'chaos-kingdoms'?"),
    ("name: ../îles", "name: îles", "Must be one word"),
    ("name: a?b", "name: îles", "Write 'a-b'."),
    ("name: 50%", "name: îles", "Write '50'."),
    ("name: a@2", "name: îles", "Write 'a-2'."),
    ("version: 1.5", "version: 3", "Must be a whole number, not '1.5'."),
    ("heros:", "heroes:", "Unknown key 'heros'. Did you mean 'heroes'?"),
    ("strenght: 4", "strength: 4", "Did you mean 'strength'?"),
    ("chargs: die", "charges: die", "Did you mean 'charges'?"),
    ("charges: dice", "charges: die", "from 1 to 20 or 'die', not 'dice'."),
    ("knid: enemy", "kind: enemy", "Did you mean 'kind'?"),
    ("kind: enmy", "kind: enemy", "Did you mean 'enemy'?"),
    ("{id: gale", "{kind: spell, id: gale", "add one of item, spell."),
    ("type: gain_glod", "type: gain_gold", "Did you mean 'gain_gold'?"),
    ("attack: 400", "attack: 4", "from 0 to 100"),
    ("targets: item", "targets: [item, follower]", "[square brackets]"),
    ("{id: no,", "{id: no, name: No,", "heroes > no > name: This is missing"),
    ("id: Zoë's hat", "id: zoë", "Write 'zoës-hat'."),
    ("name: Gale, the Great", "name: Gale", "quote that text"),
    ("name: Parrot #2", "name: Parrot", "would cut it short"),
    ("carry:1", "carry: 1", "space after the colon"),
    ('name: "A\\0"', "name: Parrot", "invisible character"),
    ('name: "A\u202eB"', "name: Parrot", "invisible character"),
    ("name: K\ufffdln", "name: Köln", "lost in saving"),
    ("name: A\x07", "name: Parrot", "control character"),
    ("name: Parrot: Polly", "name: Parrot", "double quotes"),
    ("name: *Polly", "name: Parrot", "double quotes"),
    ("name: !Polly Parrot", "name: Parrot", "cannot begin with `!`"),
    ("name: 'Polly", "name: Parrot", "never closed"),
    ("   name: Parrot", "    name: Parrot", "indent it like its neighbours"),
    ("strength 0", "strength: 0", "`key: value`"),
    ("{<<: clan, id: south", "{<<: *clan, id: south", "takes an alias"),
    ("id: tesseract-2", "id: gale", "is a tesseract piece"),
    ("mark: EE", "mark: E", "at most 1 character,"),
    ("   . . x ~ * . . -", "   . . * ~ * . . -", "'x' means nothing"),
    ("  - . . . ~ E . - - *", "  - . . . ~ E . -", "Hex 7 of this row cannot be reached"),
    ("    . . . ~ E .", "  - . . . ~ E . -", "put a - for each missing hex"),
    ("  . Ç . . ~ A . D", "  . Ç . . ~ . . D", "twice: give each city its own mark. The other"),
    ("attack: 3, heal: 1, jump: 2", "attack: 3, heal: 1", "keep one of heal, jump."),
    ("boost: 2, xp: 5", "boost: 2, charges: die, xp: 5", "Only spells and items with charges"),
    ("Gale, xp", "Gale, stride: 3, xp", "no power to use"),
    ("Gale, attack: 1,", "Gale,", "no lasting effect"),
    ("- type: manual # 2", "- type: draw_loot", "needs `text`"),
    ("- {type: go_to_city, amount: 2}", "- type: go_to_city", "has no amount"),
]


@pytest.mark.parametrize(("typed", "right", "advice"), MISTAKES, ids=[m[0][:30] for m in MISTAKES])
def test_one_mistake_is_one_error(typed, right, advice):
    [complaint] = complaints(changed(ISLES, right, typed))
    assert complaint.startswith(f"{line_of(ISLES, right)}: ")
    assert advice in complaint


def test_schema_errors_slips_and_unplayability_come_together():
    text = changed(
        ISLES,
        *("~ E . -", "~ . . - - ."),
        *("  - {mark: E, id: 東京, name: 東京}\n", ""),
        *("  - {id: 007, name: 007, attack: 3, steal: {range: 2}}\n", ""),
        *("    attack: 4\n", "    atack: 4\n"),
        *("    xp: 20\n", "    xp: 20\n    XP: 2\n"),
        *("id: gale", "id: Kraken", "stride: 3", "stride: far"),
    )
    xp, kraken, gale = (line_of(text, part) for part in ("xp: 20", "id: kraken", "id: Kraken"))
    assert complaints(text) == [
        "13: map > row 5: Hex 7 of this row cannot be reached:"
        " join it to the rest, if only by water.",
        "15: cities: A game needs at least 5, and the pack has 4. Add 1 more.",
        "24: heroes > zoë > atack: Unknown key 'atack'. Did you mean 'attack'?",
        f"{xp + 1}: The key 'XP' is given twice, on lines {xp} and {xp + 1}: keep one.",
        f"{gale}: loot > Kraken > stride: Must be a whole number, not 'far'.",
        f"{gale}: loot > Kraken > id: The id 'Kraken' is used twice:"
        f" give each its own, even copies. The other is on line {kraken}.",
    ]


def test_a_map_that_starts_with_a_shifted_row_is_not_misread():
    [complaint] = complaints(changed(ISLES, "  . . A . ~ . B .\n", "", "   * . .", "   A B ."))
    assert complaint.startswith("9: map > row 1: It is the second row that sits half a hex")


def test_an_unreadable_number_does_not_spoil_a_count():
    [complaint] = complaints(changed(BURROWS, "copies: 6", "copies: six"))
    assert "cards > no > copies: Must be a whole number" in complaint


def test_a_doubled_mole_king_id_names_both_lines():
    [complaint] = complaints(changed(BURROWS, "id: 1984", "id: NO"))
    assert complaint.startswith(f"{line_of(BURROWS, 'id: 1984')}: ")
    assert complaint.endswith(f"line {line_of(BURROWS, 'id: no')}.")


def test_a_doubled_key_stops_any_document():
    with pytest.raises(BadDocument, match="'a' is given twice, on lines 1 and 3"):
        read('{"a": 1,\n"b": 2,\n"a": 3}', read_document)


def test_a_file_cannot_steer_the_terminal():
    [complaint] = complaints(ISLES + '"\\e[2J\\nx": 1\n')
    assert complaint.isprintable()


def _laughs(leaf):
    levels = (f"k{n}: &k{n} [{', '.join([f'*k{n - 1}'] * 9)}]" for n in range(1, 30))
    return "\n".join([f"k0: &k0 {leaf}", *levels])


REFUSED = {
    "is empty": "# nothing\n",
    "is not a pack": "- a\n- b\n",
    "Say which game": "name: x\n",
    "second document": ISLES + "---\n" + BURROWS,
    "Word, Excel or zip": b"PK\x03\x04\0\0",
    "rich text": rb"{\rtf1 game: mole-king}",
    "how far this tab indents": "a:\n  b:\n\tc: 1\n",
    "limit of 2 MiB": "#" * (2 * 2**20 + 1),
    "more than 500,000 values": _laughs("x"),
    "or 8,000,000 characters": f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 80}]",
    "inside what it repeats": "a: &a [*a]",
    "alias *b is inside": "a: &b {<<: *b}",
    "nested more than 32": "[" * 100_000,
    "more than 32 deep": "- " * 100_000,
    "32 deep.": "k0: &k0 x\n" + "".join(f"k{n + 1}: &k{n + 1} [*k{n}]\n" for n in range(2_000)),
    "at most 80 characters": changed(ISLES, "Parrot", "a" + "\u0301\u0316" * 50_000),
    "Only the first 100 errors": ISLES + "  - {kind: item}\n" * 400,
}


@pytest.mark.parametrize("advice", REFUSED)
def test_a_whole_file_is_refused(advice):
    assert advice in complaints(REFUSED[advice])[-1]


def test_a_file_at_the_limits_is_read():
    text = "[" * 32 + "]" * 32 + "\n"
    assert str(read(text.ljust(2 * 2**20, "#"), read_document).data) == text.strip()
