"""The one parser of JSON from outside."""

from codecs import BOM_UTF8
from typing import Any

import msgspec

from tablejudge.engine.cooperation import cooperative_yield

MAX_NESTING = 32
_CONTAINERS = (list, dict)
TOO_DEEP = f"It is nested more than {MAX_NESTING} deep."


class MalformedJson(Exception):
    """The bytes are not JSON that the referee reads."""


def _number(text: str) -> int | float:
    # Some clients' libraries have one number type and write 3 as 3.0.
    cooperative_yield()
    number = float(text)
    return int(number) if number.is_integer() and -1e15 < number < 1e15 else number


_decode = msgspec.json.Decoder(float_hook=_number).decode


def parse_json(raw: bytes) -> Any:
    try:
        return _decode(raw.removeprefix(BOM_UTF8))
    except RecursionError:
        raise MalformedJson(TOO_DEEP) from None
    except UnicodeDecodeError:
        raise MalformedJson("It is not UTF-8.") from None
    except msgspec.ValidationError:
        raise MalformedJson("A number in it has too many digits.") from None
    except msgspec.DecodeError as error:
        raise MalformedJson(_cause(raw, str(error))) from None


def _cause(raw: bytes, complaint: str) -> str:
    if not raw.strip():
        return "It is empty."
    if b"\0" in raw[:4]:
        return "It is UTF-16 or UTF-32: send it as UTF-8."
    if raw.lstrip().startswith(b"[" * (MAX_NESTING + 1)):  # later Pythons recurse further
        return TOO_DEEP
    if "truncated" in complaint:
        return "It ends too early, or a \\u escape in it is half of a surrogate pair."
    return f"{complaint}."


def check_nesting(data: Any) -> None:
    """Refuse data past the nesting limit.

    No shape is that deep, so only data that has failed its schema needs this walk.
    """
    level = [data]
    for _ in range(MAX_NESTING + 1):
        cooperative_yield()
        containers = [value for value in level if type(value) in _CONTAINERS]
        if not containers:
            return
        level = [v for c in containers for v in (c.values() if type(c) is dict else c)]
    raise MalformedJson(TOO_DEEP)
