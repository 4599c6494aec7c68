"""Scenes made by hand, and ways to see what each painter makes of them."""

import io

import resvg_py
from PIL import Image as Pillow
from PIL import ImageChops, ImageFilter

from punchboard.bundled import bundled
from punchboard.compose.art.files import load_art
from punchboard.compose.outlines import ellipse, line, polygon, rectangle
from punchboard.compose.scene import Bitmap, Gradient, Group, Image, Path, Run, Scene, Stroke
from punchboard.compose.typeset.typeface import Typeface
from punchboard.define.colours import BLACK, WHITE, Colour
from punchboard.geometry import INCH, Box, Size, onto, shift, turn
from punchboard.pages.page import Page
from punchboard.paint.pdf.document import write_pdf
from punchboard.paint.svg import svg
from tests.support.printed import Pdf

RED, GREEN, BLUE = Colour(255, 0, 0), Colour(0, 255, 0), Colour(0, 0, 255)
POKER = Size(63.5, 88.9)
DPI = 254  # ten pixels to the millimetre


def typeface(name="source-sans-3", style="regular"):
    return Typeface(bundled("fonts", name, f"{style}.ttf"))


def run(text, face=None, x=5, y=20, size=5, colour=BLACK, rtl=False, outline=None, spacing=0):
    face = face or typeface()
    return Run(x, y, face, size, (face.shape(text, rtl, spacing),), colour, outline)


def scene(*nodes, size=POKER, trim=None):
    return Scene(size, nodes, trim or rectangle(size.box))


def page(*nodes, size=POKER, **more):
    return Page(scene=scene(*nodes, size=size), side="front", stock="card", **more)


def square(x, y, side, fill=RED, **more):
    return Path(rectangle(Box(x, y, side, side)), fill, **more)


def placed(file, box):
    art = load_art(file)
    if isinstance(art, Bitmap):
        return Image(art, box)
    return Group(art.nodes, onto(art.size.box, box))


def pdf_of(folder, *nodes, size=POKER, **options):
    write_pdf([page(*nodes, size=size)], folder / "test.pdf", **options)
    return Pdf(folder / "test.pdf")


def pixels(size):
    return round(size.width / INCH * DPI), round(size.height / INCH * DPI)


def seen_in_pdf(folder, face):
    pdf = pdf_of(folder, *face.nodes, size=face.size)
    # A hair under, or the reader adds a row of pixels and stretches the page over it.
    return pdf.image(dpi=DPI - 0.001)


def seen_in_svg(text, size):
    """By a renderer that is given no fonts."""
    width, height = size
    drawn = resvg_py.svg_to_bytes(
        svg_string=text, width=width, height=height, dpi=96, skip_system_fonts=True
    )
    return on_white(Pillow.open(io.BytesIO(bytes(drawn)))).resize(size)


def seen(painter, folder, face):
    if painter == "pdf":
        return seen_in_pdf(folder, face)
    return seen_in_svg(svg(face), pixels(face.size))


def on_white(image):
    ground = Pillow.new("RGBA", image.size, "white")
    return Pillow.alpha_composite(ground, image.convert("RGBA")).convert("RGB")


def at(image, x, y):
    return image.getpixel((int(x * 10), int(y * 10)))


def unlike(one, other):
    """How many pixels differ by more than two renderers' edges do."""
    assert one.size == other.size
    soft = [image.filter(ImageFilter.GaussianBlur(2)) for image in (one, other)]
    bands = ImageChops.difference(*soft).split()
    worst = ImageChops.lighter(ImageChops.lighter(bands[0], bands[1]), bands[2])
    return sum(worst.histogram()[64:])


def ink_box(image):
    """In millimetres: left, top, right, bottom."""
    return tuple(edge / 10 for edge in image.convert("L").point(lambda v: v < 128).getbbox())


def busy_card(folder):
    """One of everything that a scene can hold."""
    Pillow.radial_gradient("L").convert("RGB").save(folder / "photo.jpg")
    ghost = Pillow.new("RGBA", (256, 256), (200, 0, 120))
    ghost.putalpha(Pillow.linear_gradient("L"))
    ghost.save(folder / "ghost.png")
    star = (Path(polygon([(5, 0), (8, 10), (0, 4), (10, 4), (2, 10)]), BLUE, even_odd=True),)
    sky = Gradient((Colour(255, 240, 200), WHITE, Colour(190, 220, 255)), (0, 0), (0, 88.9))
    sun = Gradient((WHITE, RED), (50, 22), (58, 22), radial=True)
    title, emoji = typeface("alegreya", "bold"), typeface("noto-emoji")
    return scene(
        Path(rectangle(POKER.box), sky),
        Path(rectangle(POKER.box.grown(-2), 3), stroke=Stroke(BLACK, 0.4, (2, 1), "round")),
        run("AVATAR office", title, y=10, size=7, colour=WHITE, outline=Stroke(BLACK, 0.8)),
        Group(
            (placed(folder / "photo.jpg", Box(3, 12, 24, 24)),), clip=ellipse(Box(5, 14, 20, 20))
        ),
        placed(folder / "ghost.png", Box(18, 14, 20, 20)),
        Path(ellipse(Box(42, 14, 16, 16)), sun, Stroke(Colour(0, 0, 0, 0.5), 2)),
        *(Group(star, shift(x, 38), name="star") for x in (5, 17)),
        Group((square(30, 38, 7), square(34, 41, 7, GREEN)), opacity=0.5),
        Group((run("Turned", x=44, y=46, size=4),), turn(-30, (50, 44))),
        run("Waffles, naïve Ελλάδα, Жук", y=56, size=3.5),
        run("مَرْحَبًا بالعالم", typeface("noto-sans-arabic"), y=65, rtl=True),
        run("שָׁלוֹם עולם", typeface("noto-sans-hebrew"), y=74, rtl=True),
        run("🎲🔥", emoji, x=42, y=72, size=6, colour=Colour(200, 0, 0, 0.7)),
        Path(line((5, 80), (58, 80)), stroke=Stroke(BLUE, 2, cap="square")),
    )
