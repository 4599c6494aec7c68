"""Each theme, drawn on one of the user's own cards."""

from functools import lru_cache

from flask import Blueprint, Response, request
from msgspec import Struct, structs

from punchboard.define.components import read_component
from punchboard.define.files.folder import GameFolder
from punchboard.define.game import Entry
from punchboard.define.infer.theme_files import DEFAULT_THEME, bundled_theme, theme_names
from punchboard.define.templates import ReferenceReader
from punchboard.define.yaml.nodes import Entries, Items, Scalar
from punchboard.names import slug
from punchboard.preview.face_pictures import named_faces
from punchboard.problems import Invalid, Problems
from punchboard.studio.open_game import OpenGame
from punchboard.studio.open_tables import OpenTables
from punchboard.studio.routes.faces import FacePicture, face_picture
from punchboard.studio.running import answer, open_game, studio

_SAMPLE = 200  # rows, which are enough to tell what the columns are for

routes = Blueprint("data_themes", __name__)


class ThemeSample(Struct, frozen=True):
    name: str
    about: str
    faces: list[FacePicture]


class ThemeSamples(Struct, frozen=True):
    chosen: str
    has_back: bool
    themes: list[ThemeSample]


@routes.get("/api/themes")
def themes() -> Response:
    opened, name = open_game(), request.args.get("component", "")
    with studio().activity.serving():
        revision = opened.rebuilder.load().revision
        return answer(_samples(opened, revision, name, request.args.get("row", 0, int)))


@lru_cache(maxsize=1)
def _samples(opened: OpenGame, revision: str, name: str, row: int) -> ThemeSamples:
    game, component = opened.game(), opened.component(name)
    if component.design is None or not component.entries:
        raise Invalid("Themes are for cards that have no design of their own.")
    spec, entries = OpenTables(opened).spec.components[name], component.entries
    shown = entries[min(max(row, 0), len(entries) - 1)]
    others = [one for one in entries[:: len(entries) // _SAMPLE + 1] if one is not shown]
    sample = structs.replace(
        spec,
        data=Items(tuple(map(_as_written, [shown, *others])), spec.at),
        quantity=component.quantity or "none",
        combine={},
        where=None,
        copies=None,
        markup=None,
    )
    folder, found = GameFolder(game.folder), []
    for theme in theme_names():
        themed = structs.replace(sample, theme=Scalar(theme, spec.at))
        references = ReferenceReader(folder, game.references)
        deck = read_component(name, themed, game.scope, folder, references, Problems())
        piece = opened.drawer.draw(game, deck, [0])[0].piece
        faces = [face_picture(opened, *face) for face in named_faces(piece)] if piece else []
        found.append(ThemeSample(theme, bundled_theme(theme).about, faces))
    chosen = slug(spec.theme.text) if spec.theme else DEFAULT_THEME
    return ThemeSamples(chosen, spec.theme_back, found)


def _as_written(entry: Entry) -> Entries:
    cells = entry.cells.items()
    return Entries(tuple((Scalar(n, entry.at), Scalar(c, entry.at)) for n, c in cells), entry.at)
