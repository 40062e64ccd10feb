"""The routes that take a pack's file, and give it back."""

from typing import Annotated

from msgspec import Struct
from werkzeug.exceptions import Forbidden, NotFound

from tablejudge.api.operations import ANY_GAME, BYTES, Operation, RawBody, Reply
from tablejudge.api.problems import MEANINGS, Meaning
from tablejudge.engine.packs import STANDARD
from tablejudge.engine.referee import Referee
from tablejudge.engine.refusals import Fault, Refused
from tablejudge.engine.wire import doc
from tablejudge.parsing.documents import BadDocument, Complaint
from tablejudge.parsing.sheets.cells import Cell
from tablejudge.registry.pack_reading import is_workbook
from tablejudge.settings import Settings
from tablejudge.uploads import MAX_KIB, UNUSED_DAYS, UploadedPacks, UploadsBusy


class UploadedPack(Struct):
    """A pack that is ready to play."""

    pack: Annotated[str, doc("Its id, for a setup's `pack`. The same pack always gets the same.")]


class BadPack(Exception):
    """An uploaded file has errors, which the problem document lists."""

    def __init__(self, bad: BadDocument) -> None:
        self.errors = [*map(_fault, bad.placed)] or [Fault("", str(bad).partition(": ")[2])]
        first, more = self.errors[0], len(self.errors) - 1
        place = f"Sheet {first.sheet}, cell {first.cell}" if first.cell else f"Line {first.line}"
        detail = f"{place}: {first.detail}" if first.line else first.detail
        super().__init__(f"{detail} ({more} more in errors.)" if more else detail)


def _fault(complaint: Complaint) -> Fault:
    line, detail, pointer = complaint
    if isinstance(line, Cell):
        return Fault(pointer, detail, line=line.row, sheet=line.sheet, cell=line.name)
    return Fault(pointer, detail, line=line)


MEANINGS[BadPack] = Meaning(422)
MEANINGS[UploadsBusy] = Meaning(503, headers={"Retry-After": "2"})


def upload_operations(referee: Referee, settings: Settings) -> list[Operation]:
    packs = referee.packs

    def upload_pack(body: bytes) -> UploadedPack:
        if not (settings.upload_quota_mib and isinstance(packs, UploadedPacks)):
            raise Forbidden("This server takes no uploads. Ask its operator to install the pack.")
        try:
            return UploadedPack(packs.upload(body).id)
        except BadDocument as bad:
            raise BadPack(bad) from None

    def get_pack_file(pack: str) -> Reply:
        try:
            source = packs.find(pack).source
        except Refused as unknown:
            raise NotFound(unknown.refusal.detail) from None
        # A stranger's file is never shown as a page of this site.
        name = "pack.xlsx" if is_workbook(source) else "pack.yaml"
        return Reply(source, {"Content-Disposition": f'attachment; filename="{name}"'})

    return [
        Operation(
            method="POST",
            path=f"{ANY_GAME}/packs",
            name="upload_pack",
            summary="Upload a pack",
            description=(
                "The pack is listed nowhere. It lasts as long as any session that uses it, and"
                f" {UNUSED_DAYS} days after its last use. A 422 gives each error's line."
            ),
            handler=upload_pack,
            referee=referee,
            body=RawBody("A pack's file: YAML, JSON or an .xlsx workbook.", MAX_KIB * 1024),
            access="key",
            answer=UploadedPack,
            status=201,
            problems=[403, 422, 503],
        ),
        Operation(
            method="GET",
            path=f"{ANY_GAME}/packs/{{pack}}/file",
            name="get_pack_file",
            summary="Download a pack's file",
            description="For `tablejudge verify --pack FILE`.",
            handler=get_pack_file,
            referee=referee,
            parameters={"pack": {"schema": {"type": "string"}, "example": STANDARD}},
            access="key",
            answer=bytes,
            media_type=BYTES,
            answer_headers={"Content-Disposition": "Names the file."},
            problems=[404, 503],
        ),
    ]
