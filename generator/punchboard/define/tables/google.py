"""A Google Sheet by its share link, kept so that it still builds offline."""

import re
import time
from http.client import HTTPException, HTTPMessage
from typing import IO
from urllib.error import HTTPError
from urllib.request import HTTPRedirectHandler, Request, build_opener

from punchboard import cache, limits
from punchboard.define.tables.grid import ReadingLog
from punchboard.problems import Invalid

_SERVER = "https://docs.google.com"
# Google answers an export by sending the reader on to one of its content servers.
_CONTENT_SERVER = re.compile(r"https://[a-z0-9-]+(\.[a-z0-9-]+)*\.googleusercontent\.com/")
_LINK = re.compile(
    r"https?://docs\.google\.com/(?:a/[\w.-]+/)?spreadsheets/(?:u/\d+/)?d/(e/)?([\w-]+)([/?#].*)?",
    re.ASCII,
)
_PATIENCE = 15  # seconds


class _WithinGoogle(HTTPRedirectHandler):
    def redirect_request(
        self, req: Request, fp: IO[bytes], code: int, msg: str, headers: HTTPMessage, newurl: str
    ) -> Request | None:
        if newurl.startswith(f"{_SERVER}/") or _CONTENT_SERVER.match(newurl):
            return super().redirect_request(req, fp, code, msg, headers, newurl)
        return None


def download(link: str, log: ReadingLog, *, whole: bool) -> bytes:
    """Return the tab in the link as CSV, or else the whole workbook."""
    path = _export_path(link, whole=whole)
    try:
        content = _fetch(_SERVER + path, log)
    except (OSError, HTTPException):
        return _kept_copy(path, log)
    cache.keep(f"sheet {path}", time.strftime("%Y-%m-%d %H:%M\n").encode() + content)
    return content


def _export_path(link: str, *, whole: bool) -> str:
    if not (match := _LINK.fullmatch(link)):
        message = (
            "The only links that can be read start with https://docs.google.com/spreadsheets/d/. "
            "Download this file, and name the file instead."
        )
        raise Invalid(message, "unreadable")
    published, document, rest = match.groups("")
    tabs = [] if whole else re.findall(r"[?&#]gid=(\d+)", rest)
    query = f"csv&gid={tabs[-1]}" if tabs else "xlsx"
    if published:
        return f"/spreadsheets/d/e/{document}/pub?output={query}"
    return f"/spreadsheets/d/{document}/export?format={query}"


def _fetch(address: str, log: ReadingLog) -> bytes:
    try:
        with build_opener(_WithinGoogle).open(address, timeout=_PATIENCE) as answer:
            page = answer.headers.get_content_type() == "text/html"
            content: bytes = answer.read(limits.TABLE_BYTES + 1)
            cut_short = answer.length
    except HTTPError as failure:
        failure.close()
        if failure.code >= 500 or failure.code == 429:
            raise
        page = True
    if page:
        message = (
            "Google will not hand over this sheet. Check the link, and in the sheet choose Share, "
            "then Anyone with the link."
        )
        raise log.refusal("unreadable", None, message)
    if len(content) > limits.TABLE_BYTES:
        raise log.too_large(limits.TABLE_BYTES, "bytes")
    if cut_short:
        raise ConnectionError
    return content


def _kept_copy(path: str, log: ReadingLog) -> bytes:
    if (kept := cache.recall(f"sheet {path}")) is None:
        message = "Google cannot be reached, and there is no earlier copy. Connect, and try again."
        raise log.refusal("unreadable", None, message)
    when, _, content = kept.partition(b"\n")
    message = (
        f"Google cannot be reached, so this is the copy from {when.decode()}. "
        "For later changes, connect and build again."
    )
    log.warn("offline", None, message)
    return content
