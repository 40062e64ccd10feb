"""Turns a file's bytes into text, however an editor or a shell saved it."""

import codecs
import re

# UTF-32 comes first, because its little-endian mark begins with that of UTF-16.
MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
NOT_PLAIN_TEXT = {
    b"PK\x03\x04": "a Word, Excel or zip file",
    b"\xd0\xcf\x11\xe0": "a Word or Excel file",
    b"{\\rtf": "rich text",
    b"%PDF": "a PDF file",
    b"\x1f\x8b": "a compressed file",
}
SAVE_AGAIN = "Save the file again as plain text, in UTF-8."
# Western words have an accent here and there. A run of them is another script's code page,
# and a UTF-8 sequence means that two encodings are mixed. To guess would garble names.
NOT_WESTERN = re.compile(
    rb"[\xc0-\xff][\xa1-\xff]{3}|[\x81-\x83][\x40-\xfc][\x81-\x83]|\xc3[\x80-\xbf]"
)


class NotText(Exception):
    """The bytes are not text in an encoding that can be told."""

    def __init__(self, detail: str, line: int = 1) -> None:
        super().__init__(f"{detail} {SAVE_AGAIN}")
        self.line = line


def decode_text(raw: bytes) -> str:
    """The text without byte-order marks, and with `\\n` for every kind of line end."""
    for start, kind in NOT_PLAIN_TEXT.items():
        if raw.startswith(start):
            raise NotText(f"This is {kind}.")
    encoding = _encoding(raw)
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError as error:
        raise _unreadable(raw[: error.start].decode(encoding)) from None
    # Old Windows tools end a file with Ctrl-Z.
    return _unix_lines(text).lstrip("\ufeff").rstrip("\x1a\0")


def _encoding(raw: bytes) -> str:
    for mark, encoding in MARKS.items():
        if raw.startswith(mark):
            return encoding
    # Without a mark, wide encodings show in the zero bytes of spaces and punctuation.
    head = raw[:4096].rstrip(b"\0")
    if head.count(0) * 10 > len(head):
        width = 32 if head.count(b"\0\0\0") * 8 > len(head) else 16
        step = width // 8
        little = head[::step].count(0) < head[step - 1 :: step].count(0)
        return f"utf-{width}-{'le' if little else 'be'}"
    try:
        raw.decode()
    except UnicodeDecodeError as error:
        if NOT_WESTERN.search(raw) or not raw[: error.start].isascii():
            raise _unreadable(raw[: error.start].decode()) from None
        return "cp1252"
    return "utf-8"


def _unix_lines(text: str) -> str:
    return re.sub(r"\r{1,2}\n|\r", "\n", text)


def _unreadable(before: str) -> NotText:
    line = _unix_lines(before).count("\n") + 1
    return NotText("Some letters are in an encoding that cannot be told.", line)
