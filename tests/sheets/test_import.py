"""`tablejudge pack import`."""

import csv
import io

import pytest

from tests.sheets.support import content, pack

ROWS = [
    ["kind", "id", "name", "attack", "flight", "steal", "xp"],
    ["item", "broadsword", 'Épée, "large"; lourde', "3", "false", "", "9"],
    ["item", "sum", "=1+1", "", "true", "range: 2, pieces: false", "2"],
    ["spell", "odds", "5-6", "", "", "{range: 4}", "0"],
]


def as_csv(rows=ROWS, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def imported(tmp_path, raw, *options, name="box - loot.csv", game="chaos-kingdoms"):
    (tmp_path / name).write_bytes(raw if isinstance(raw, bytes) else raw.encode())
    return pack("import", game, tmp_path / name, *options)


GERMAN = as_csv(delimiter=";").replace(";true", ";WAHR").replace(";false", ";FALSCH")
SAVINGS = {
    "plain": as_csv(),
    "German Excel": GERMAN.replace(";9", ";9,00").encode("cp1252"),
    "Excel's UTF-8": as_csv().encode("utf-8-sig"),
    "Excel's Unicode text": as_csv(delimiter="\t").encode("utf-16"),
    "stated delimiter": "sep=;\r\n" + GERMAN,
    "all quoted": as_csv(quoting=csv.QUOTE_ALL, lineterminator="\r"),
    "titles and gaps": as_csv([["Loot; draft 2", ""], [], *ROWS[:2], [""] * 7, *ROWS[2:], []]),
    "margin and capitals": as_csv([["", *map(str.upper, ROWS[0])], *(["", *r] for r in ROWS[1:])]),
    "guarded text": as_csv().replace("=1+1", "'=1+1").replace("5-6", '"=""5-6"""'),
}


@pytest.mark.parametrize("saving", SAVINGS)
def test_cards_join_the_pack_however_they_were_saved(saving, tmp_path):
    loot = content(imported(tmp_path, SAVINGS[saving]).stdout_bytes)["loot"]
    assert len(loot) == 42
    first, second, third = loot[0], *loot[-2:]
    assert (first["name"], first["attack"], first["xp"]) == ('Épée, "large"; lourde', 3, 9)
    assert (second["name"], second["flight"]) == ("=1+1", True)
    assert second["steal"] == {"range": 2, "pieces": False}
    assert (third["kind"], third["name"]) == ("spell", "5-6")


def test_replace_drops_the_old_cards_and_a_workbook_can_be_the_result(tmp_path):
    faces = 'id,face,copies\nall,"M M\nM M",14\none,M . / . .,1\n'
    options = ("--replace", "--name", "dense", "-o", tmp_path / "box.xlsx")
    assert imported(tmp_path, faces, *options, name="x.csv", game="mole-king").exit_code == 0
    box = content((tmp_path / "box.xlsx").read_bytes())
    assert (box["name"], [card["id"] for card in box["cards"]]) == ("dense", ["all", "one"])


@pytest.mark.parametrize(
    ("text", "name", "expected"),
    [
        (as_csv().replace(",9", ",nine"), "loot.csv", "loot.csv: cell G2: loot > broadsword > xp:"),
        (as_csv([*ROWS, ROWS[1]]), "loot.csv", "is used twice"),
        (as_csv(ROWS[1:]), "loot.csv", "No row has the columns' names"),
        (as_csv(ROWS[:1]), "loot.csv", "has no cards"),
        (as_csv() + 'item,x,"open', "loot.csv", "Row 5: A quote is not closed"),
        (as_csv(), "new.csv", "Say with --into"),
    ],
    ids=range(6),
)
def test_nothing_is_written_if_the_cards_have_errors(text, name, expected, tmp_path):
    result = imported(tmp_path, text, "-o", tmp_path / "box.yaml", name=name)
    assert (result.exit_code, (tmp_path / "box.yaml").exists()) == (1, False)
    assert expected in result.stderr


def test_check_says_what_to_do_with_a_csv_file(tmp_path):
    (tmp_path / "loot.csv").write_text(as_csv(), "utf-8")
    result = pack("check", tmp_path / "loot.csv")
    assert result.exit_code == 1 and "tablejudge pack import" in result.output
