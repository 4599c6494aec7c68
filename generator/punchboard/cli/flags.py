"""The flags that several commands share. A flag that is left out has the value None."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from punchboard.output.options import read_option
from punchboard.problems import Invalid

F = TypeVar("F", bound=Callable[..., Any])

_FLAGS = {
    "edition": ("NAME", "One of the editions in game.yaml, such as a language."),
    "format": ("LIST", "Any of pdf, svg, png, cut and overview, with commas.  [default: pdf]"),
    "paper": ("SIZE", "a4, letter, a3, legal, tabloid or WxH.  [default: a4]"),
    "backs": ("HOW", "duplex (long edge), duplex-short, fold, none or only.  [default: duplex]"),
    "bleed": ("LENGTH", "Print this far past each cut, such as 3mm.  [default: 0]"),
    "dpi": ("NUMBER", "Resolution of pictures, and of art in the PDF.  [default: 300]"),
    "only": ("COMPONENT", "Just this component. Repeat it, or use commas, for several."),
    "since": ("BUILD", "Print what changed since a build: its code, version or manifest."),
    "stamp": ("", "Put a tiny version mark on each piece."),
    "back_offset": ("X,Y", "Move the backs right and down, for a printer that drifts."),
    "low_ink": ("", "Use less ink, for a quick test."),
    "strict": ("", "Fail on a warning too, and write nothing."),
    "sheet": ("NAME", "Of a bare spreadsheet: the sheet to read.  [default: the first]"),
    "quantity": ("COLUMN", "Of a bare spreadsheet: the column of copies, by name or position."),
    "no_header": ("", "Of a bare spreadsheet: its first row is a card, not headings."),
    "encoding": ("NAME", "Of a bare spreadsheet: its text encoding, such as cp1252."),
    "markup": ("html", "Of a bare spreadsheet: read <b>, <i>, <br> and &amp; in its cells."),
    "all_sheets": ("", "Of a bare spreadsheet: print a deck for each sheet that holds cards."),
    "column": ("NAME=ROLE", "Of a bare spreadsheet: what a column is, as in Action=title."),
    "theme": ("NAME", "Of a bare spreadsheet: the cards' look. See: punchboard themes"),
    "theme_back": ("", "Of a bare spreadsheet: print the theme's back on every card."),
}
_REPEATABLE = ("format", "only", "column")

TABLE_FLAGS = tuple(name for name, (_, does) in _FLAGS.items() if does.startswith("Of a bare"))
BUILD_FLAGS = tuple(_FLAGS)


def flags(*names: str) -> Callable[[F], F]:
    """Add these flags. Their values come checked but as typed, fit for `read_request`."""

    def decorate(command: F) -> F:
        for name in reversed(names):
            command = _flag(name)(command)
        return command

    return decorate


def _flag(name: str) -> Callable[[F], F]:
    (value, explanation), spelt = _FLAGS[name], name.replace("_", "-")
    if not value:
        # What `print:` switches on, a flag must be able to switch off.
        both = f"--{spelt}" if name in TABLE_FLAGS else f"--{spelt}/--no-{spelt}"
        return click.option(both, name, is_flag=True, default=None, help=explanation)
    repeatable = name in (*_REPEATABLE, "edition")
    return click.option(
        f"--{spelt}", name, metavar=value, multiple=repeatable, callback=_checked, help=explanation
    )


def _checked(ctx: click.Context, flag: click.Parameter, typed: object) -> object:
    if typed is None or typed == ():
        return None
    if flag.name == "edition" and isinstance(typed, tuple):
        # The last of several must not win without a word. Together they name no edition.
        typed = ",".join(dict.fromkeys(typed))
    try:
        read_option(flag.name or "", typed)
    except Invalid as invalid:
        raise click.BadParameter(invalid.message) from None
    return typed


def out_flag(explanation: str, value: str = "DIR") -> Callable[[F], F]:
    return click.option("-o", "--out", metavar=value, callback=_place, help=explanation)


def _place(ctx: click.Context, flag: click.Parameter, typed: str | None) -> Path | None:
    if typed == "":
        raise click.BadParameter("This is empty. Give a path, or leave the option out.")
    # A shell leaves the ~ of --out=~/games as it is. Path's own method raises for an unknown user.
    return None if typed is None else Path(os.path.expanduser(typed))  # noqa: PTH111
