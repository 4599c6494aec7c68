"""A Google Sheet by its share link, kept so that it still builds offline."""

import re
import ssl
import time
from http.client import HTTPException, HTTPMessage
from typing import IO
from urllib.error import HTTPError
from urllib.parse import unquote_plus
from urllib.request import HTTPRedirectHandler, HTTPSHandler, Request, build_opener

import truststore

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
_OFFLINE = "Google cannot be reached", "Connect"
_UNTRUSTED = (
    "This computer does not trust the connection to Google",
    "Check the computer's date or use another network",
)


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
    except (OSError, HTTPException) as failure:
        is_untrusted = isinstance(getattr(failure, "reason", None), ssl.SSLCertVerificationError)
        return _kept_copy(path, log, *(_UNTRUSTED if is_untrusted else _OFFLINE))
    cache.keep(f"sheet {path}", time.strftime("%Y-%m-%d %H:%M\n").encode() + content)
    return content


def sheet_in(link: str) -> str | None:
    """Return the sheet that a link names with `sheet=`, as those made for other programs do."""
    found = re.search(r"[?&#]sheet=([^&#]+)", link)
    return unquote_plus(found[1]) if found else None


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


def _trusting_the_system() -> HTTPSHandler:
    """Use the system's own certificates, since python.org's Python for macOS comes with none."""
    return HTTPSHandler(context=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT))


def _fetch(address: str, log: ReadingLog) -> bytes:
    # Pictures make a workbook large.
    most = limits.WORKBOOK_BYTES if address.endswith("xlsx") else limits.TABLE_BYTES
    try:
        with build_opener(_WithinGoogle, _trusting_the_system()).open(
            address, timeout=_PATIENCE
        ) as answer:
            page = answer.headers.get_content_type() == "text/html"
            content: bytes = answer.read(most + 1)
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
    if len(content) > most:
        raise log.too_large(most, "bytes")
    if cut_short:
        raise ConnectionError
    return content


def _kept_copy(path: str, log: ReadingLog, cause: str, cure: str) -> bytes:
    if (kept := cache.recall(f"sheet {path}")) is None:
        message = f"{cause}, and there is no earlier copy. {cure}, and try again."
        raise log.refusal("unreadable", None, message)
    when, _, content = kept.partition(b"\n")
    message = (
        f"{cause}, so this is the copy from {when.decode()}. "
        f"{cure}, and build again for later changes."
    )
    log.warn("offline", None, message)
    return content
