"""German is complete, and an operator can add a language."""

import subprocess
from shutil import which

import pytest
from click.testing import CliRunner

from tablejudge.cli.catalogue import catalogue
from tablejudge.engine.messages import Message, Plural, Reader, best_language
from tablejudge.engine.words import Words, pieces_of
from tablejudge.games import GAMES
from tablejudge.parsing.documents import BadDocument
from tablejudge.registry.messages import common_messages, messages_of
from tablejudge.text.catalogues import (
    COMMON,
    PACK,
    catalogue_files,
    forms_of,
    load_languages,
    placeholders,
    read_catalogue,
    translated_entries,
)
from tablejudge.text.extracting import Source, messages_in

OWNERS = ["common", *(game.id for game in GAMES)]
FRENCH = 'msgid "Seat {number}"\nmsgstr "Siège {number}"\n'


@pytest.fixture(scope="module", params=OWNERS)
def part(request, referees):
    """The messages of one game or of none, their German entries, and the class that fills them."""
    referee = referees.get(request.param)
    folder = referee.game.folder / "locale" if referee else COMMON
    entries = [
        entry
        for tag, path in catalogue_files(folder)
        if tag == "de"
        for entry in translated_entries(read_catalogue(path, tag))
    ]
    if referee:
        return messages_of(referee), entries, referee.game.words
    return common_messages(), entries, Words


def source_of(entry):
    one, *many = forms_of(entry.id)
    return Source(one, many[0] if many else None, entry.context)


def test_no_message_lacks_its_german(part):
    """`tablejudge catalogue de --missing` prints the entries to add."""
    messages, entries, _ = part
    translated = set(map(source_of, entries))
    assert messages
    assert [message.text for message in messages if message not in translated] == []


def test_no_german_entry_is_unused(part):
    messages, entries, _ = part
    assert [entry.id for entry in entries if source_of(entry) not in set(messages)] == []


def test_no_message_has_two_german_entries_that_differ(part):
    first = {}
    clashes = [e.id for e in part[1] if first.setdefault(source_of(e), e.string) != e.string]
    assert clashes == []


def test_german_has_the_placeholders_of_the_english(part):
    differing = [
        entry.id
        for entry in part[1]
        if entry.context != PACK
        and [*map(placeholders, forms_of(entry.id))] != [*map(placeholders, forms_of(entry.string))]
    ]
    assert differing == []


def test_every_format_of_a_placeholder_exists(part):
    messages, _, words = part
    used = {style for m in messages if not m.context for _, _, style in pieces_of(m.text)}
    assert {style for style in used - {"", "either"} if not hasattr(words, f"as_{style}")} == set()


def test_the_rules_hold_no_message_with_words(referee):
    files = sorted((referee.game.folder / "rules").rglob("*.py"))
    assert files
    assert [message.text for message in messages_in(files) if message.has_words] == []


def test_plain_english_in_a_game_is_found(tmp_path):
    (tmp_path / "pig.py").write_text(
        'class Rolled(Event):\n    sentence = "{seat} rolls {roll}."\n'
        'class Hold(Action):\n    label = "Bank it"\n'
        'a = Refusal("early", "P-1", "Roll first.")\nb = Refusal("odd", None, "For programmers.")\n'
    )
    found = {message.text for message in messages_in([tmp_path / "pig.py"])}
    assert found == {"{seat} rolls {roll}.", "Bank it", "Roll first."}


def language(folder, tag):
    return best_language(load_languages(GAMES[0], str(folder)), tag)


def say(language, message):
    return Words(None, None, Reader(language)).say(message)


@pytest.mark.parametrize("name", ["fr.po", "FR.PO", "fr/mine.po", "fr/LC_MESSAGES/mine.po"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_catalogue_in_the_folder_adds_a_language(tmp_path, name, encoding):
    (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / name).write_bytes(FRENCH.replace("\n", "\r\n").encode(encoding))
    french = language(tmp_path, "fr-CA")
    assert french.code == "fr"
    assert say(french, Message("Seat {number}", number=2)) == "Siège 2"
    assert say(french, Message("Roll {dice}", dice=[1, 2, 3])) == "Roll 1, 2 et 3"


def test_a_language_has_its_own_plurals(tmp_path):
    (tmp_path / "pl.po").write_text(
        'msgid "{count} hex"\nmsgid_plural "{count} hexes"\n'
        'msgstr[0] "{count} pole"\nmsgstr[1] "{count} pola"\nmsgstr[2] "{count} pól"\n',
        "utf-8",
    )
    polish = language(tmp_path, "pl")
    said = [say(polish, Plural("{count} hex", "{count} hexes", n)) for n in (1, 3, 5, 22)]
    assert said == ["1 pole", "3 pola", "5 pól", "22 pola"]


def test_a_region_changes_what_it_holds_and_fuzzy_entries_are_passed_over(tmp_path):
    (tmp_path / "de_AT.po").write_text(
        'msgid "Seat {number}"\nmsgstr "Sessel {number}"\n\n'
        '#, fuzzy\nmsgid "The game is over."\nmsgstr "Aus is."\n'
    )
    austrian = language(tmp_path, "de-at")
    assert (austrian.code, austrian.translate("Seat {number}")) == ("de-AT", "Sessel {number}")
    assert austrian.translate("The game is over.") == "Das Spiel ist vorbei."
    assert language(tmp_path, "de").translate("Seat {number}") == "Platz {number}"


@pytest.mark.parametrize(
    ("name", "text", "complaint"),
    [
        (
            "fr.po",
            FRENCH.replace("Siège {number}", "{nombre}"),
            "fr.po:1: .*no placeholder {nombre}",
        ),
        ("fr.po", FRENCH.replace("Siège {number}", "{number:>99}"), "no placeholder"),
        ("fr.po", FRENCH.replace("Siège {number}", "{number"), "not paired"),
        ("fr.po", FRENCH + "\nbonjour\n", "fr.po:4: This is not a line"),
        ("french words.po", FRENCH, "Name a catalogue for its language"),
    ],
)
def test_a_faulty_catalogue_is_refused_by_line(tmp_path, name, text, complaint):
    (tmp_path / name).write_text(text, "utf-8")
    with pytest.raises(BadDocument, match=complaint):
        language(tmp_path, "fr")


def test_the_command_writes_a_catalogue_that_gettext_and_the_service_read(tmp_path):
    done = CliRunner().invoke(catalogue, ["de", "-o", str(tmp_path / "nl.po")])
    assert done.exit_code == 0, done.output
    assert language(tmp_path, "nl").translate_pack_text("The Knight") == "Ritter"
    if msgfmt := which("msgfmt"):
        subprocess.run(
            [msgfmt, "--check-format", "-o", "-", "nl.po"],
            cwd=tmp_path,
            check=True,
            capture_output=True,
        )
