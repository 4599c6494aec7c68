"""Keeps a game's files from every page but the studio's own."""

from flask import Response, abort, request

_OUR_NAMES = ("127.0.0.1", "localhost")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "font-src 'self'; connect-src 'self'; form-action 'none'; base-uri 'none'; "
        "frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def refuse_strangers() -> None:
    host = request.headers.get("Host", "").lower()
    # A site can point its own name at this computer, but cannot make a browser call it by ours.
    if host.partition(":")[0] not in _OUR_NAMES:
        abort(403, "Open the studio at the address that its command printed.")
    elsewhere = request.headers.get("Sec-Fetch-Site", "none") not in ("same-origin", "none")
    foreign = request.headers.get("Origin", f"http://{host}").lower() != f"http://{host}"
    # A link to the page is harmless: it holds nothing of the game.
    if (elsewhere or foreign) and request.endpoint != "page.index":
        abort(403, "Another site's page cannot use the studio.")
    # No form can send JSON, and another site's script must ask first, which is refused above.
    if request.method == "POST" and not request.is_json:
        abort(415, "Send JSON.")


def add_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    return response
