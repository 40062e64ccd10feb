"""Packs as workbooks."""

import datetime
import io
import zipfile

import pytest
from openpyxl import Workbook, load_workbook

from tablejudge.games import GAMES
from tablejudge.registry.packs import load_pack_sets, pack_files
from tests.packs.kit import BURROWS, ISLES
from tests.sheets.support import as_workbook, cell, complaints, content, opened, pack, saved

BUILT_IN = [path for game in GAMES for path in pack_files(game.folder / "packs")]
STANDARD = (GAMES[0].folder / "packs" / "standard.yaml").read_text("utf-8")


@pytest.mark.parametrize(
    "text", [ISLES, BURROWS, *(p.read_text("utf-8") for p in BUILT_IN)], ids=len
)
def test_a_pack_is_the_same_as_a_workbook_and_as_yaml_again(text, tmp_path):
    (tmp_path / "box.xlsx").write_bytes(as_workbook(text))
    assert content((tmp_path / "box.xlsx").read_bytes()) == content(text.encode())
    assert content(pack("export", tmp_path / "box.xlsx").stdout_bytes) == content(text.encode())


def test_export_writes_a_workbook_that_check_and_the_packs_folder_read(referee, tmp_path, caplog):
    path, game = tmp_path / "box.xlsx", referee.game
    assert pack("export", game.id, "--name", "box", "-o", path).exit_code == 0
    assert load_workbook(path).sheetnames[0] == "pack"
    assert pack("check", path).output == f"{path}: box@1 is ready to play {game.name}.\n"
    Workbook().save(tmp_path / "budget.xlsx")
    assert "box@1" in load_pack_sets(GAMES, pack_files(tmp_path))[game.id].by_id
    assert "budget.xlsx" in caplog.text


@pytest.mark.parametrize(
    "name", ["=1+1", "5-6", "+2", "@all", "007", "TRUE", "null", "#N/A", "[x]"]
)
def test_text_stays_text_both_ways(name):
    text = STANDARD.replace("name: Broadsword", f'name: "{name}"')
    written = cell(opened(text)["loot"], 2, "name")
    assert (written.value, written.data_type, written.number_format) == (name, "s", "@")
    assert content(as_workbook(text))["loot"][0]["name"] == name


def test_a_workbook_as_a_designer_keeps_it():
    workbook = opened(STANDARD)
    loot = workbook["loot"]
    notes = loot.max_column + 1
    loot.cell(1, notes, "# Notes")
    loot.cell(3, notes, "Too strong?")
    for row in range(2, 60):  # check boxes, on past the last card
        cell(loot, row, "fly").value = cell(loot, row, "fly").value or False
    cell(loot, 2, "xp").value = " 8,0 "
    cell(loot, 2, "range").value = "-"
    cell(loot, 19, "destroy").value = "range: 2, targets: [item]"
    cell(loot, 1, "attack").value = "Attack "
    loot.insert_rows(5, 2)
    loot.insert_rows(1, 3)
    loot.insert_cols(1)
    loot["A1"], loot["C2"] = "Loot, second draft", "name"
    loot.title = "Loot"
    encounters = workbook["encounters"]
    encounters.merge_cells("A2:A25")
    workbook["pack"].insert_rows(1, 2)
    workbook["pack"]["A1"] = "My box"
    workbook.create_sheet("Ideas", 0)["A1"] = "=1/0"
    assert content(saved(workbook)) == content(STANDARD.encode())


@pytest.mark.parametrize(
    ("row", "heading", "value", "expected"),
    [
        (3, "xp", "lots", "loot > war-hammer > xp: Must be a whole number"),
        (3, "name", None, "loot > war-hammer > name: This is empty"),
        (3, "name", datetime.date(2026, 5, 6), "The spreadsheet took this for a date"),
        (3, "xp", "#REF!", "The cell shows the error #REF!"),
        (3, "xp", "=2*4", "The formula has no result"),
        (3, "id", "broadsword", "loot > broadsword > id: The id 'broadsword' is used twice"),
        (3, "steal", "{range: 2", "A comma or a closing } is missing"),
        (3, "steal", "range: 0", "loot > war-hammer > steal > range: Must be from 1"),
        (1, "attack", "atack", "Unknown column 'atack'. Did you mean 'attack'?"),
        (1, "attack", None, "This column has no name"),
    ],
)
def test_an_error_names_its_sheet_and_cell(row, heading, value, expected):
    workbook = opened(STANDARD)
    wrong = cell(workbook["loot"], row, heading)
    wrong.value = value
    [complaint] = complaints(saved(workbook))
    assert complaint.startswith(f"box: sheet loot, cell {wrong.coordinate}: {expected}")


TWO = "- {attack: 1, if: {against: player}}\n- {when: won, do: [{gain: {xp: 2}}]}"


def with_loot(heading, text):
    workbook = opened(STANDARD)
    cell(workbook["loot"], 3, heading).value = text
    return saved(workbook)


@pytest.mark.parametrize(
    ("heading", "typed", "plain"),
    [
        ("abilities", TWO.replace("- ", "– "), TWO),
        ("abilities", TWO.replace("- ", "• "), TWO),
        ("abilities", TWO.replace("- ", "-"), TWO),
        ("abilities", f"'{TWO}", TWO),
        ("abilities", TWO.replace("- {", "- ").replace("}\n", "\n")[:-1], TWO),
        ("tags", "boat\nwood", "boat, wood"),
        ("flight", "=TRUE()", "yes"),
    ],
    ids=["dashes", "bullets", "no space", "apostrophe", "no braces", "lines", "formula"],
)
def test_a_cell_as_it_is_typed_and_autocorrected(heading, typed, plain):
    assert content(with_loot(heading, typed)) == content(with_loot(heading, plain))


def test_broken_yaml_names_the_line_of_its_cell():
    [complaint] = complaints(with_loot("abilities", TWO.replace("2}}", "2}")))
    assert "Line 2 of the cell: A comma or a closing } is missing" in complaint


def repacked(raw, change):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(raw)) as old, zipfile.ZipFile(file, "w", 8) as new:
        for name in old.namelist():
            new.writestr(
                name, change(old.read(name)) if "sheets/sheet2" in name else old.read(name)
            )
    return file.getvalue()


def test_a_thousand_formatted_empty_rows_do_not_count_against_an_upload(client):
    cells = "".join(f'<c r="{letter}{{0}}" s="1"/>' for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    rows = "".join(f'<row r="{n}" ht="15">{cells.format(n)}</row>' for n in range(50, 5000))
    padded = repacked(
        as_workbook(BURROWS),
        lambda xml: xml.replace(b"</sheetData>", f"{rows}</sheetData>".encode()),
    )
    answers = [client.post("/v1/games/mole-king/packs", data=raw) for raw in (padded, BURROWS)]
    assert answers[0].json == answers[1].json


def test_a_formula_is_read_as_its_result():
    def with_formula(xml):
        assert b"<v>6</v>" in xml
        return xml.replace(b"<v>6</v>", b"<f>2*3</f><v>6</v>")

    assert content(repacked(as_workbook(BURROWS), with_formula)) == content(BURROWS.encode())


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (lambda xml: xml + b" " * 20_000_000, "over the limit of 16 MiB"),
        (lambda xml: xml + b"<c/>" * 1_000_001, "over 500,000 values"),
        (lambda xml: xml[: len(xml) // 2], "a damaged one"),
        (lambda xml: b'<!DOCTYPE a [<!ENTITY a "b">]>' + xml, "a damaged one"),
        (lambda xml: xml.replace(b'r="A2"', b'r="XFD1048576"'), "uses cell XFD1048576"),
    ],
)
def test_a_workbook_past_a_limit_or_damaged_is_refused(change, expected):
    [complaint] = complaints(repacked(as_workbook(BURROWS), change))
    assert expected in complaint
