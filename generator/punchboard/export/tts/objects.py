"""The objects of a Tabletop Simulator save, under the names that its JSON has."""

from msgspec import Struct, field

UNIT = 29.0
"""Millimetres in one of the table's units, going by its standard card as a poker card."""


class Transform(Struct, frozen=True, rename="camel"):
    pos_x: float = 0
    pos_y: float = 1
    pos_z: float = 0
    rot_x: float = 0
    rot_y: float = 180  # The way up for the white player's seat.
    rot_z: float = 0
    scale_x: float = 1
    scale_y: float = 1
    scale_z: float = 1


class DiffuseColour(Struct, frozen=True):
    r: float
    g: float
    b: float


class CardSheet(Struct, frozen=True, rename="pascal", kw_only=True):
    face_url: str = field(name="FaceURL")
    back_url: str = field(name="BackURL")
    num_width: int
    num_height: int
    unique_back: bool
    type: int
    back_is_hidden: bool = True
    """Without this, other players see a sheet's last card in place of a hidden hand."""


class CustomTile(Struct, frozen=True, rename="pascal"):
    type: int
    stretch: bool
    thickness: float = 0.1
    stackable: bool = False


class CustomToken(Struct, frozen=True, rename="pascal"):
    thickness: float = 0.1
    merge_distance_pixels: float = 5
    stackable: bool = False


class CustomDice(Struct, frozen=True, rename="pascal"):
    type: int


class CustomImage(Struct, frozen=True, rename="pascal", omit_defaults=True):
    image_url: str = field(name="ImageURL")
    secondary_url: str = field(name="ImageSecondaryURL")
    custom_tile: CustomTile | None = None
    custom_token: CustomToken | None = None
    custom_dice: CustomDice | None = None


class CustomPdf(Struct, frozen=True):
    url: str = field(name="PDFUrl")
    password: str = field(name="PDFPassword", default="")
    page: int = field(name="PDFPage", default=0)
    page_offset: int = field(name="PDFPageOffset", default=0)


class TableObject(Struct, frozen=True, rename="pascal", omit_defaults=True, kw_only=True):
    name: str
    """The type of object. What players see is `nickname`."""
    nickname: str
    transform: Transform
    color_diffuse: DiffuseColour
    guid: str = field(name="GUID", default="")
    description: str = ""
    hands: bool | None = None
    card_id: int | None = field(name="CardID", default=None)
    deck_ids: tuple[int, ...] = field(name="DeckIDs", default=())
    custom_deck: dict[str, CardSheet] | None = None
    custom_image: CustomImage | None = None
    custom_pdf: CustomPdf | None = field(name="CustomPDF", default=None)
    contained_objects: "tuple[TableObject, ...]" = ()


class SavedObject(Struct, frozen=True, rename="pascal"):
    save_name: str
    note: str
    object_states: tuple[TableObject, ...]


UNTINTED = DiffuseColour(1, 1, 1)


def scaled(scale: float, rot_y: float = 180, rot_z: float = 0) -> Transform:
    """Scale an object's width and length, but not its thickness."""
    return Transform(rot_y=rot_y, rot_z=rot_z, scale_x=round(scale, 4), scale_z=round(scale, 4))
