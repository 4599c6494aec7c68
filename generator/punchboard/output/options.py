"""What the caller of a build asks for, over what the game file says."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec import Struct, structs

from punchboard.define.game import Game
from punchboard.define.infer.columns import parse_choices
from punchboard.define.print_options import PARSERS, PrintOptions
from punchboard.define.tables.table import TableOptions
from punchboard.define.yaml.reader import parse_flag
from punchboard.names import key, suggest
from punchboard.problems import Invalid, Origin, Problems, quoted


def _markup(typed: str) -> str:
    if key(typed) != "html":
        raise Invalid(
            f"{quoted(typed)} is no markup that can be read. Write html, or leave it out."
        )
    return "html"


def _theme(typed: str) -> str:
    """Return a theme's name, or the whole path of a theme file that lies where the user is."""
    file = Path(typed)
    return str(file.absolute()) if file.suffix and os.path.isfile(file) else typed  # noqa: PTH113


_READERS = {
    **PARSERS,
    "edition": str,
    "sheet": str,
    "quantity": str,
    "no_header": parse_flag,
    "encoding": str,
    "markup": _markup,
    "all_sheets": parse_flag,
    "column": lambda typed: parse_choices([typed]),
    "theme": _theme,
    "theme_back": parse_flag,
}


class BuildRequest(Struct, frozen=True):
    """Options that are already read. `print` holds only those that were given."""

    print: dict[str, Any] = {}
    table: TableOptions = TableOptions()
    edition: str = ""


def read_option(name: str, value: object) -> Any:
    """One option, from text as it is typed or a natural Python value. Raises `Invalid`."""
    # A script's unset variable must not quietly become a build of everything.
    if name in ("since", "only", "edition") and value in ("", ("",), [""]):
        raise Invalid("This is empty. Give a name, or leave the option out.")
    if name == "column" and isinstance(value, Mapping):
        return parse_choices(f"{heading}={role}" for heading, role in value.items())
    if name == "column" and isinstance(value, list | tuple):
        return parse_choices(map(str, value))
    if name == "only" and isinstance(value, list | tuple):
        return tuple(map(str, value))
    if isinstance(value, list | tuple):
        value = ("x" if name == "paper" else ",").join(map(str, value))
    return _READERS[name](os.fspath(value) if isinstance(value, os.PathLike) else str(value))


def read_request(options: Mapping[str, object]) -> BuildRequest:
    """Read a call's options. None leaves an option as the game file has it."""
    given = {}
    for name, value in options.items():
        if name not in _READERS:
            raise TypeError(f"{name!r} is not an option. {suggest(name, _READERS)}")
        try:
            if value is not None:
                given[name] = read_option(name, value)
        except Invalid as invalid:
            raise ValueError(f"{name}: {invalid.message}") from None
    table = {name: given.pop(name) for name in TableOptions.__struct_fields__ if name in given}
    edition = given.pop("edition", "")
    return BuildRequest(given, TableOptions(**table), edition)


def options_for(game: Game, request: BuildRequest, problems: Problems) -> PrintOptions:
    options = structs.replace(game.print, **request.print)
    if options.backs == "only" and game.print.backs == "duplex-short":
        options = structs.replace(options, backs="only-short")
    return structs.replace(options, only=known_components(game, options.only, problems))


def known_components(game: Game, names: Sequence[str], problems: Problems) -> tuple[str, ...]:
    """The components that these names mean, as the game spells them."""
    known = {key(component.name): component.name for component in game.components}
    found = []
    for typed in names:
        # A comma parts names, unless it is in one.
        for name in [typed] if key(typed) in known else typed.split(","):
            if key(name) in known:
                found.append(known[key(name)])
            else:
                message = f"No component is called {quoted(name)}. {suggest(name, known.values())}"
                problems.error("unknown-component", Origin(game.at.file), message)
    return tuple(found)
