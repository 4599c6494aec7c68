"""The zipped XML that XLSX and ODS are made of, unpacked within limits and read as it streams.

The libraries for these formats either drop how a number is shown, or expand a merged or repeated
range cell by cell, however large it is.
"""

import io
import posixpath
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from xml.parsers import expat

from msgspec import Struct

from punchboard import limits
from punchboard.define.tables.grid import ReadingLog

DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, expat.ExpatError, EOFError, OSError, RuntimeError),
    *(ValueError, LookupError, ArithmeticError),
)
"""What reading a file that is not as its format says can raise."""

_CHUNK = 1 << 16
_DEEPEST = 200


class XmlTag(Struct, gc=False):
    """A start tag has attributes, and an end tag has None. `text` is what came before it."""

    name: str
    attributes: dict[str, str] | None
    text: str


class PartLink(Struct, frozen=True):
    """One part of an XLSX file refers to another by this id."""

    id: str
    kind: str
    path: str


class ZippedWorkbook:
    def __init__(self, content: bytes, log: ReadingLog) -> None:
        self._zip = zipfile.ZipFile(io.BytesIO(content))
        self._parts = {
            part.filename.replace("\\", "/").lower(): part for part in self._zip.infolist()
        }
        self._log = log
        self._unpacked = sum(
            part.file_size for name, part in self._parts.items() if name.endswith((".xml", ".rels"))
        )
        self._pictures: dict[str, bytes] = {}
        self._picture_bytes = 0
        self._check_size(self._unpacked)

    def has(self, name: str) -> bool:
        return name.lower() in self._parts

    def part(self, name: str) -> bytes:
        part = self._parts[name.lower()]
        if not name.lower().endswith((".xml", ".rels")):
            self._unpacked += part.file_size
            self._check_size(self._unpacked)
        return self._unzipped(part)

    def pictures(self, names: Iterable[str]) -> list[bytes]:
        """Return those of these pictures that are in the file. They have a limit of their own."""
        present = [name.lower() for name in names if self.has(name)]
        for name in present:
            if name not in self._pictures:
                self._picture_bytes += self._parts[name].file_size
                self._check_size(self._picture_bytes)
                try:
                    self._pictures[name] = self._unzipped(self._parts[name])
                except DAMAGE:
                    self._pictures[name] = b""
        return [self._pictures[name] for name in present]

    def links(self, part: str) -> Iterator[PartLink]:
        """Yield the parts that this part of an XLSX file refers to."""
        folder, name = posixpath.split(part)
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        for link in starts(self.part(listing) if self.has(listing) else b"", "Relationship"):
            path = posixpath.normpath(posixpath.join(folder, link.get("Target", ""))).lstrip("/")
            yield PartLink(link["Id"], link["Type"].rpartition("/")[2], path)

    def _unzipped(self, part: zipfile.ZipInfo) -> bytes:
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile
        with self._zip.open(part) as file:
            # Reading to the end would trust the stream, not the size that was checked.
            return file.read(part.file_size)

    def _check_size(self, unpacked: int) -> None:
        if unpacked > limits.WORKBOOK_BYTES:
            message = (
                f"Unpacked, this workbook is past the limit of {limits.WORKBOOK_BYTES // 10**6} MB."
                " Copy the sheet that you need into a new one, or save it as CSV."
            )
            raise self._log.refusal("limit", None, message)


def tags(xml: bytes) -> Iterator[XmlTag]:
    """Yield each start and end tag. Names lose their prefixes, and attributes keep them."""
    found: list[XmlTag] = []
    text: list[str] = []
    depth = 0

    def note(name: str, attributes: dict[str, str] | None = None) -> None:
        nonlocal depth
        depth += -1 if attributes is None else 1
        found.append(XmlTag(name.rpartition(":")[2], attributes, "".join(text)))
        text.clear()

    def refuse(*declaration: object) -> None:
        raise ValueError("A workbook declares no entities.")

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler = parser.EndElementHandler = note
    parser.CharacterDataHandler = text.append
    parser.EntityDeclHandler = refuse
    for start in range(0, len(xml), _CHUNK):
        parser.Parse(xml[start : start + _CHUNK], start + _CHUNK >= len(xml))
        if depth > _DEEPEST:
            raise ValueError("A workbook is not nested this deeply.")
        yield from found
        found.clear()


def link_id(attributes: dict[str, str], name: str = "id") -> str:
    """Return the id of the link that an element makes, whatever prefix the file gives it."""
    return next((value for key, value in attributes.items() if key.endswith(f":{name}")), "")


def starts(xml: bytes, name: str) -> Iterator[dict[str, str]]:
    """Yield the attributes of each element of that name."""
    return (tag.attributes for tag in tags(xml) if tag.name == name and tag.attributes is not None)
