"""`punchboard serve`: start the tracker, and say how to reach it."""

import io
import logging
import re
import socket
import sys
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import click

from punchboard.cli.terminal import say
from punchboard.processes import stop_on_signals
from punchboard_tracker.network import Address, is_local, own_addresses

_USUAL_PORT = 8765
_EVERYWHERE = ("0.0.0.0", "")
_ADVICE = """\
If a phone cannot connect:
  - Put it on the same Wi-Fi as this computer, with its mobile data and VPN off.
  - Let Python through this computer's firewall (on Windows, mark the network as private).
  - Guest and cafe networks often keep devices apart. Use a phone's hotspot instead."""


def _checked_key(context: click.Context, option: click.Parameter, key: str | None) -> str | None:
    if key is not None and not re.fullmatch(r"[A-Za-z0-9._~-]+", key):
        raise click.BadParameter("Use letters, digits and hyphens, so that it fits in a link.")
    return key


@click.command()
@click.argument("sources", nargs=-1, metavar="[SOURCE]...")
@click.option("--host", "address", default="0.0.0.0", help="Listen on this address alone.")
@click.option("--port", type=click.IntRange(0, 65535), help=f"[default: {_USUAL_PORT}]")
@click.option("--db", type=click.Path(dir_okay=False, path_type=Path), help="Where plays are kept.")
@click.option("--key", callback=_checked_key, help="The host's key, instead of the saved one.")
@click.option("--trust", is_flag=True, help="Let the named games' play.py run, to play on screen.")
@click.option("--for-studio", "is_child", is_flag=True, hidden=True, help="Answer in JSON.")
def serve(
    sources: tuple[str, ...],
    address: str,
    port: int | None,
    db: Path | None,
    key: str | None,
    trust: bool,
    is_child: bool,
) -> None:
    """Keep score on every phone at the table, for the bundled games and any that you name."""
    from punchboard_tracker.catalogue import Catalogue
    from punchboard_tracker.commands import for_studio
    from punchboard_tracker.refusals import NotSaved
    from punchboard_tracker.served_file import AlreadyServed, kept_whole, served_alone
    from punchboard_tracker.store import Store, default_file
    from punchboard_tracker.web.app import create_app
    from punchboard_tracker.web.host import Host
    from punchboard_tracker.web.server import make_server

    logging.basicConfig(format="%(message)s")
    catalogue = Catalogue(sources)
    file = db or default_file()
    with ExitStack() as held:
        try:
            held.enter_context(served_alone(file))
            store = held.enter_context(closing(Store(file)))
            store.check()
            key = key or store.host_key()
        except NotSaved as failure:
            if is_child and isinstance(failure, AlreadyServed):
                for_studio.report_busy()
            raise click.ClickException(str(failure)) from None
        found = own_addresses() if address in _EVERYWHERE else []
        addresses = [one.ip for one in found]
        host = held.enter_context(closing(Host(store, catalogue, key, addresses, trust)))
        held.enter_context(kept_whole(file))
        port = _USUAL_PORT if port is None else port
        listener = held.enter_context(_listener(address, port, or_any_port=is_child))
        server = make_server(create_app(host), listener)
        with suppress(KeyboardInterrupt):
            stop_on_signals(host.streams.close)
            port = listener.getsockname()[1]
            if is_child:
                for_studio.stop_when_input_ends()
                only = "" if address in _EVERYWHERE else address
                for_studio.report_ready(only, found, port, key, catalogue.offers()[0].rules.game)
            else:
                _announce(address, found, port, key, store.file)
            server.run()
    with suppress(OSError):  # The terminal may be gone.
        say("Stopped. Every play is saved.")


def _listener(address: str, port: int, or_any_port: bool = False) -> socket.socket:
    from punchboard_tracker.web.server import listening

    try:
        return listening(address, port)
    except (OSError, UnicodeError, TypeError) as error:
        if or_any_port and port:
            return _listener(address, 0)
        reason = (getattr(error, "strerror", None) or str(error)).partition(" (")[0]
        raise click.ClickException(
            f"Cannot listen on {address}, port {port}: {reason}. If the tracker is running "
            "already, use that one. Or choose another --port or --host."
        ) from None


def _announce(address: str, found: list[Address], port: int, key: str, file: Path) -> None:
    best = found[0].ip if found else "127.0.0.1" if address in _EVERYWHERE else address

    def link(ip: str) -> str:
        return f"http://{f'[{ip}]' if ':' in ip else ip}:{port}/?key={key}"

    say("The host's link. Open or scan it, and keep it to yourself: each table has its own code.")
    say(f"  {link(best)}")
    _show_qr(link(best))
    for other in found[1:]:
        kind = ", probably a VPN or a container" if other.is_virtual else ""
        say(f"Also: {link(other.ip)} ({other.adapter}{kind})")
    if is_local(best):
        cure = "Join a Wi-Fi network and start again." if address != best else "Leave out --host."
        say(f"Only this computer can open that address, so phones cannot join. {cure}")
    else:
        for line in _ADVICE.splitlines():
            say(line)
    say(f"Plays are kept in {file}. Press Ctrl+C to stop.")


def _show_qr(link: str) -> None:
    import segno

    blocks = io.StringIO()
    segno.make(link, error="L", micro=False).terminal(blocks, compact=True, border=2)
    with suppress(UnicodeError, OSError):
        blocks.getvalue().encode(sys.stdout.encoding or "ascii")
        for row in blocks.getvalue().splitlines():
            # White on black whatever the terminal's own colours, or cameras see it inverted.
            click.echo("  " + click.style(row, fg="bright_white", bg="black"))
