"""Whatever the user names as a source, to a Game."""

import re
from collections.abc import Mapping
from pathlib import Path

from msgspec import structs

from punchboard import limits
from punchboard.bundled import bundled_examples, bundled_games
from punchboard.define.bare_tables import bare_decks, is_game_file
from punchboard.define.boxes import sized_box
from punchboard.define.colours import Colour, parse_colour
from punchboard.define.components import read_component
from punchboard.define.editions.languages import languages_of
from punchboard.define.editions.merging import check_editions, edition_named, merged
from punchboard.define.editions.slips import warn_of_slips
from punchboard.define.editions.wording import Wording
from punchboard.define.editions.wording_files import read_wording
from punchboard.define.files.folder import FileLog, GameFolder
from punchboard.define.files.paths import find_game_file
from punchboard.define.game import Component, Game, NamedIcon
from punchboard.define.lookups import read_lookups
from punchboard.define.print_options import read_print_options
from punchboard.define.spec import FORMAT, ComponentSpec, GameSpec, IconSpec
from punchboard.define.tables.table import TableOptions
from punchboard.define.templates import ReferenceReader, References, as_template
from punchboard.define.yaml.nodes import Entries, Node, Scalar, read_yaml
from punchboard.define.yaml.reader import read
from punchboard.expressions.cells import Scope
from punchboard.names import key, nearest, slug
from punchboard.problems import Invalid, Origin, Problems, located, quoted, refusal

_COLOURS = {
    "accent": Colour(43, 88, 118),
    "ink": Colour(32, 32, 36),
    "paper": Colour(255, 255, 255),
}


def load_game(
    source: str | Path,
    problems: Problems,
    table: TableOptions | None = None,
    log: FileLog | None = None,
    edition: str = "",
) -> Game:
    """Warnings go to `problems`. Errors raise `BuildError`, with all that was found so far.

    `table` says how to read a source that is a bare spreadsheet, and `log` is told of every
    file that the source leads to. `edition` is one of the `editions` that a Game lists.
    """
    with problems.collecting():
        path, options = locate(source), table or TableOptions()
        if edition and not (path and is_game_file(path)):
            edition_named(edition, GameSpec(at=Origin(str(source))))  # Which says how to get one.
        if path is None or not is_game_file(path):
            game = _bare_game(path or str(source), options, problems, log)
        elif options != TableOptions():
            message = "Options for a spreadsheet go beside its data: key in this file. Move them."
            raise refusal("bad-value", Origin(path.name), message)
        else:
            game = _game_in(path, edition, problems, log)
    problems.stop_on_errors()
    return game


def locate(source: str | Path) -> Path | None:
    """The game file, spreadsheet or folder of images that is meant, or None for a link."""
    if re.match(r"https?://", str(source)):
        return None
    path, games = Path(source), bundled_games() | bundled_examples()
    try:
        if path.is_dir():
            return (find_game_file(path) or games.get(str(source)) or path).resolve()
        if path.exists():
            return path.resolve()
    except (OSError, ValueError):
        pass
    if slug(str(source)) in games and not path.suffix:
        return games[slug(str(source))]
    close = nearest(str(source), games)
    advice = f"Did you mean {close[0]}?" if close else "Check the path, or run: punchboard games"
    message = f"There is no such file, folder or bundled game. {advice}"
    raise refusal("unreadable", Origin(str(source)), message)


def bare_spec(
    source: Path | str, folder: GameFolder, options: TableOptions
) -> tuple[GameSpec, tuple[str, ...]]:
    """Return the game that prints a table or a link, and remarks on any sheets that it leaves."""
    name, data = "cards", str(source)
    if isinstance(source, Path):
        name, data = source.name if source.is_dir() else source.stem, source.name
    decks, remarks = bare_decks(name, data, folder, options)
    components = {deck: _deck(data, its_options) for deck, its_options in decks.items()}
    return GameSpec(at=Origin(data), name=name, components=components), remarks


def _bare_game(
    source: Path | str, options: TableOptions, problems: Problems, log: FileLog | None
) -> Game:
    folder = GameFolder(source.parent if isinstance(source, Path) else Path.cwd(), log)
    spec, remarks = bare_spec(source, folder, options)
    game = game_of(spec, folder.path, problems, folder.log)
    first, *others = game.components
    first = structs.replace(first, remarks=(*remarks, *first.remarks))
    return structs.replace(game, components=(first, *others))


def _deck(data: str, options: TableOptions) -> ComponentSpec:
    at = Origin(data)
    return ComponentSpec(
        at=at,
        data=Scalar(data, at),
        sheet=options.sheet,
        quantity=options.quantity,
        no_header=options.no_header,
        encoding=options.encoding,
        markup=options.markup,
        columns={heading: Scalar(role, at) for heading, role in options.column},
        theme=None if options.theme is None else Scalar(options.theme, at),
        theme_back=options.theme_back,
    )


def read_spec(tree: Node) -> GameSpec:
    for name, value in tree.entries if isinstance(tree, Entries) else ():
        if key(name.text) == "format" and read(value, int, "format") != FORMAT:
            message = f"This Punchboard reads format {FORMAT}. Write that, or upgrade Punchboard."
            raise refusal("unreadable", value.at, message)
    return read(tree, GameSpec, "A game file")


def _game_in(file: Path, edition: str, problems: Problems, log: FileLog | None) -> Game:
    tree = read_yaml(file, file.name)
    spec = original = read_spec(tree)
    check_editions(original)
    if edition := edition and edition_named(edition, original):
        spec = read_spec(merged(tree, original.editions[edition]))
    if not spec.components and spec.tracker is None:
        message = "This game has nothing in it. Add components, or start from: punchboard new"
        raise refusal("missing-key", spec.at, message)
    game = game_of(spec, file.parent, problems, log, edition, original)
    warn_of_slips(tree, spec, game, problems)
    return game


def game_of(
    spec: GameSpec,
    folder: Path,
    problems: Problems,
    log: FileLog | None = None,
    edition: str = "",
    original: GameSpec | None = None,
) -> Game:
    """For an `edition`, `spec` has its keys merged in, and `original` is the game without them."""
    name, original = spec.name.strip() or folder.name, original or spec
    languages = languages_of(original, spec)
    players = _players(spec.players) if spec.players else None
    colours = _colours(spec.colours, problems)
    game_folder = GameFolder(folder, log)
    scope: Scope = {
        "game_name": name,
        "players": spec.players.text.replace("-", "–") if spec.players else "",
        "most_players": str(players[-1]) if players else "",
        "designer": spec.designer,
        "about": spec.about,
        # In another game, this would hide a template's default or a tracker's field of that name.
        **({"edition": edition} if spec.editions else {}),
        **read_lookups(spec, game_folder, languages, problems),
    }
    wording = Wording()
    if spec.language:
        wording = read_wording(languages, game_folder, spec.language.at, problems)
    named = {key(name): as_template(written) for name, written in spec.templates.items()}
    references = ReferenceReader(
        game_folder, References(named, languages=languages, wording=wording)
    )
    icons = {key(name): _icon(icon, colours) for name, icon in spec.icons.items()}
    print_options = read_print_options(spec.print, problems)
    components = _components(spec, scope, game_folder, references, problems)
    for template in named.values():
        references.follow(template, problems, certain=False)  # A cell may name it.
    bundled = {file.parent: name for name, file in bundled_games().items()}
    return Game(
        name=name,
        slug=bundled.get(folder) or slug(original.name.strip() or folder.name, "game"),
        id=_id(original.id) if original.id else bundled.get(folder, ""),
        at=spec.at,
        folder=folder,
        version=spec.version,
        players=players,
        designer=spec.designer,
        about=spec.about,
        colours=colours,
        fonts={key(name): font for name, font in spec.fonts.items()},
        styles={key(name): style for name, style in spec.styles.items()},
        icons=icons,
        scope=scope,
        references=references.references(),
        print=print_options,
        components=components,
        tracker=spec.tracker,
        edition=edition,
        editions=tuple(spec.editions),
        wording=wording,
    )


def _components(
    spec: GameSpec,
    scope: Scope,
    folder: GameFolder,
    references: ReferenceReader,
    problems: Problems,
) -> tuple[Component, ...]:
    found: list[Component] = []
    pieces, slugs = 0, set[str]()
    for name, written in spec.components.items():
        with problems.about(name), problems.collecting():
            if slug(name, "pieces") in slugs:
                message = f"{quoted(name)} would share its file names with another. Rename it."
                raise refusal("duplicate-key", written.at, message)
            slugs.add(slug(name, "pieces"))
            found.append(read_component(name, written, scope, folder, references, problems))
            pieces += sum(entry.count for entry in found[-1].entries)
        if pieces > limits.PIECES:
            message = f"The game has more than the limit of {limits.PIECES:,} pieces. Split it."
            raise refusal("limit", written.at, message)
    problems.stop_on_errors()
    return tuple(
        sized_box(one, spec.components[one.name], found) if one.kind == "box" else one
        for one in found
    )


def _id(written: Scalar) -> str:
    if written.text.strip() and not slug(written.text):
        message = "An id needs letters or digits. Write one such as canal-barons."
        raise refusal("bad-value", written.at, message)
    return slug(written.text)


def _players(written: Scalar) -> range:
    match = re.fullmatch(
        r"(\d{1,2})(?:\s*(?:[-–—]|to|\.\.)\s*(\d{1,2})|(\+))?", written.text.strip()
    )
    least = int(match[1]) if match else 0
    most = int(match[2] or (max(least, 12) if match[3] else least)) if match else 0
    if not 1 <= least <= most:
        message = f"{quoted(written.text)} is not a number of players. Write 2, or 2-4."
        raise refusal("bad-value", written.at, message)
    return range(least, most + 1)


def _colours(written: Mapping[str, Scalar], problems: Problems) -> dict[str, Colour]:
    colours = dict(_COLOURS)
    for name, value in written.items():
        with problems.collecting(), located(value.at):
            if not value.text.strip():
                raise Invalid(f'{quoted(name)} has no colour. Write one such as "#c0392b".')
            colours[key(name)] = parse_colour(value.text, colours)
    return colours


def _icon(written: Scalar | IconSpec, colours: Mapping[str, Colour]) -> NamedIcon:
    spec = written if isinstance(written, IconSpec) else IconSpec(icon=written)
    with located((spec.colour or spec.icon).at):
        colour = parse_colour(spec.colour.text, colours) if spec.colour else None
    return NamedIcon(spec.icon.text, colour, spec.icon.at)
