"""A file as people really save it reads like a clean one."""

import codecs
import json
import re
import unicodedata

import pytest

from tablejudge.parsing.documents import read_document
from tablejudge.parsing.encoding import NotText, decode_text
from tablejudge.parsing.spelling import untyped
from tests.packs.kit import BURROWS, ISLES, changed, complaints, line_of, read, served

ANY_FORMAT = {
    "utf-8 mark": lambda text: text.encode("utf-8-sig"),
    "two marks": lambda text: ("\ufeff" + text).encode("utf-8-sig"),
    "notepad": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be mark": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16-le": lambda text: text.encode("utf-16-le"),
    "utf-16-be": lambda text: text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "utf-32-be": lambda text: text.encode("utf-32-be"),
    "cr": lambda text: text.replace("\n", "\r"),
    "ctrl-z": lambda text: text + "\x1a",
    "no last line end": str.rstrip,
    "trailing spaces": lambda text: text.replace("\n", " \t\u00a0\n"),
    "blank lines": lambda text: "\n" + text.replace("\n", "\n \t\n\n"),
    "tabs after colons": lambda text: text.replace(": ", ":\t"),
    "tabs that indent": lambda text: re.sub("(?m)^(  )+", lambda m: "\t" * (len(m[0]) // 2), text),
    "non-breaking indents": lambda text: re.sub("(?m)^ +", lambda m: "\u00a0" * len(m[0]), text),
    "non-breaking gaps": lambda text: text.replace(": ", ":\u00a0").replace("- ", "-\u00a0"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text),
    "code fence": lambda text: f"```yaml\n{text}\n```\n",
    "capital keys": lambda text: re.sub(r'\w+(?="?:\s)', lambda key: key[0].upper(), text),
}


def as_json(text, **style):
    return json.dumps(read(text).data, indent=2, **style)


@pytest.mark.parametrize("save", ANY_FORMAT.values(), ids=ANY_FORMAT)
@pytest.mark.parametrize("clean", [ISLES, BURROWS], ids=["isles", "burrows"])
def test_any_way_of_saving(clean, save):
    expected = served(clean)
    assert served(save(clean)) == expected
    assert served(save(as_json(clean, ensure_ascii=False))) == expected


@pytest.mark.parametrize("save", ["notepad", "cr", "tabs that indent", "decomposed"])
def test_lines_are_those_of_the_editor(save):
    text = changed(ISLES, "strength: 4", "strength: four")
    [complaint] = complaints(ANY_FORMAT[save](text))
    assert complaint.startswith(f"{line_of(text, 'four')}: encounters > kraken > strength: ")


@pytest.mark.parametrize(
    "edit",
    [
        ("game: chaos-kingdoms", "---\nGame: Chaos Kingdoms"),
        ("stride: 3, xp: 2}\n", "stride: 3, xp: 2}\n---\n# the end\n"),
        ("kind: enemy", "kind: ＥＮＥＭＹ", "on_win", "On Win", "gain_gold", "Gain-Gold"),
        ("charges: die", "charges: Die", "flight: true", "flight: YES"),
        ("xp: 20", 'xp: "20"', "attack: 4", "attack: +4", "version: 3", "version: 3.0\nformat: 1"),
        ("name: Parrot", "name: Parrot  # not a pet\n    flavour:\n    text: null"),
        ("map: |", "map:"),
        ("map: |", "map: >-"),
        ("  . . A . ~ . B .", "  .\t.\tA\t.\t~\t.\tB\t."),
    ],
)
def test_other_ways_of_typing(edit):
    assert served(changed(ISLES, *edit)) == served(ISLES)


def test_a_face_keeps_its_rows_without_a_bar():
    assert served(BURROWS.replace(": |", ":")) == served(BURROWS)


def test_json_from_any_writer():
    expected = served(ISLES)
    escaped = as_json(ISLES)
    assert "\\ud83c" in escaped
    assert served(escaped) == expected
    assert served(json.dumps(read(ISLES).data, separators=(",", ":"))) == expected
    assert served(escaped.replace('": ', '"\n: ').replace("/", "\\/")) == expected
    commented = changed(escaped, "{", "// mine\n{ /* all\nof it */", "\n}", ",\n}")
    assert served(commented) == expected


def test_names_stay_as_typed():
    pack = served(ISLES)
    assert [(hero["id"], hero["name"]) for hero in pack["heroes"]] == [
        ("zoë", "Zoë"),
        ("no", "No"),
        ("null", "null"),
        ("1984", "1984"),
        ("007", "007"),
        ("राजा", "राजा"),
    ]
    assert [faction.get("attack") for faction in pack["factions"]] == [1, 1, 1, 2, None, None]


def test_windows_1252():
    text = changed(BURROWS, "Les Terriers", "L’été à 5 €, créée en Größe")
    assert served(text.encode("cp1252"))["title"] == "L’été à 5 €, créée en Größe"


@pytest.mark.parametrize(
    "raw",
    [
        "a: b\nname: Москва".encode("cp1251"),
        "a: b\nname: モグラ".encode("shift_jis"),
        "a: b\nname: 鼹鼠国王".encode("gbk"),
        "a: é\n".encode() + "b: é\n".encode("cp1252"),
        "a: b\nc: d".encode("utf-16")[:-1],
    ],
)
def test_an_encoding_is_not_guessed_wildly(raw):
    with pytest.raises(NotText, match="in UTF-8") as refusal:
        decode_text(raw)
    assert refusal.value.line == 2


def test_other_documents_keep_their_text_exactly():
    text = 'seed: "e\u0301,\u00a0x "\nnone: null\nn: 3\nfolded: a\n  b\n'
    data = untyped(read(text, read_document).data)
    assert data == {"seed": "e\u0301,\u00a0x ", "none": None, "n": 3, "folded": "a b"}


def test_own_keys_beat_merged_ones_and_earlier_merges_later_ones():
    text = "a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {X: 3, <<: [*a, *b]}"
    assert untyped(read(text, read_document).data)["c"] == {"X": 3, "y": 1, "z": 2}
