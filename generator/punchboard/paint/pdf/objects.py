"""Short ways to write ReportLab's PDF objects. A plain string is written as it stands."""

import zlib
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFStream

PdfObject = Any


def dictionary(**entries: object) -> PdfObject:
    return PDFDictionary({key: value for key, value in entries.items() if value is not None})


def array(*items: object) -> PdfObject:
    return PDFArray(items)


def stream(content: bytes, **entries: object) -> PdfObject:
    """Make a stream, and compress it unless it names a filter that it has been through."""
    if "Filter" not in entries:
        content, entries["Filter"] = zlib.compress(content, 4), "/FlateDecode"
    return PDFStream(dictionary(**entries), content)


def utf16(text: str) -> str:
    return text.encode("utf-16-be", "replace").hex()


def string(text: str) -> str:
    """Write text in hexadecimal, so that nothing a user types can pass for PDF syntax."""
    return f"<feff{utf16(text)}>"
