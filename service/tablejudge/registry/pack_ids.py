"""The id of an uploaded pack, which follows from its content alone."""

import hashlib
import json
import re
from typing import Any

import msgspec
from msgspec import NODEFAULT, Struct

from tablejudge.engine.packs import PackFile

HASH_DIGITS = 24  # 96 bits
NAME_LETTERS = 39  # with the hash, the 64 that a name may have
_UPLOADED = re.compile(rf"[^@]{{1,{NAME_LETTERS}}}-[0-9a-f]{{{HASH_DIGITS}}}@[0-9]{{1,10}}")


def is_uploaded_id(pack_id: str) -> bool:
    return _UPLOADED.fullmatch(pack_id) is not None


def as_uploaded(file: PackFile) -> PackFile:
    """The pack under a name that ends in its hash. Records hold it, so it may never change."""
    content = json.dumps(_stated(file), ensure_ascii=False, separators=(",", ":"))
    digest = hashlib.sha256(content.encode()).hexdigest()[:HASH_DIGITS]
    return msgspec.structs.replace(file, name=f"{file.name[:NAME_LETTERS]}-{digest}")


def _stated(value: Any) -> Any:
    """Plain data without defaults, so that neither layout nor a later release's keys count."""
    if isinstance(value, Struct):
        stated = {
            field.encode_name: _stated(held)
            for field in msgspec.structs.fields(value)
            if (held := getattr(value, field.name)) != _default(field)
        }
        if (config := value.__struct_config__).tag_field:
            stated[config.tag_field] = config.tag
        return dict(sorted(stated.items()))
    if isinstance(value, dict):
        return {str(key): _stated(inner) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return [_stated(inner) for inner in value]
    if isinstance(value, str):
        return "\n".join(" ".join(row.split()) for row in value.strip().splitlines())
    return msgspec.to_builtins(value)


def _default(field: msgspec.structs.FieldInfo) -> Any:
    return field.default if field.default_factory is NODEFAULT else field.default_factory()
