"""The print shops' products, and which of them a piece is."""

from msgspec import Struct

from punchboard.bundled import bundled
from punchboard.define.game import Component
from punchboard.define.units import parse_size
from punchboard.define.yaml.nodes import read_yaml
from punchboard.define.yaml.reader import read
from punchboard.geometry import INCH, Size
from punchboard.output.faces import pixels_of
from punchboard.problems import Problems, quoted

DPI = 300

_SLACK = 1.1  # Millimetres. Shops cut no more exactly, and The Game Crafter sells 63 × 88 as poker.


class _Product(Struct, frozen=True):
    size: str
    shape: str = "rect"
    kind: str = "card"
    pixels: tuple[int, ...] = ()


class Shop(Struct, frozen=True):
    name: str
    margin: float
    products: dict[str, _Product]


class ShopPicture(Struct, frozen=True):
    """The picture that a shop takes for a piece. `product` is empty if it has none of that size."""

    product: str
    pixels: tuple[int, int]
    turned: bool

    @property
    def size(self) -> Size:
        return Size(self.pixels[0] * INCH / DPI, self.pixels[1] * INCH / DPI)


def shop_named(name: str) -> Shop:
    file = bundled("layouts", "sheets", "shops.yaml")
    return read(read_yaml(file, file.name), dict[str, Shop])[name]


def shop_picture(component: Component, shop: Shop, problems: Problems) -> ShopPicture:
    """Nothing is scaled: a piece that is no product keeps its size, and gets a warning."""
    size, shape = component.size, "rect" if component.shape == "square" else component.shape
    offers = [
        (
            _distance(parse_size(product.size), size.turned if turned else size),
            (product.kind == "card") != (component.kind == "card"),
            turned,
            name,
        )
        for name, product in shop.products.items()
        if product.shape == shape
        for turned in (False, True)
    ]
    distance, _, turned, name = min(offers, default=(0, False, False, ""))
    cut = parse_size(shop.products[name].size) if name else size
    if name and distance <= _SLACK:
        pixels = shop.products[name].pixels or _with_margins(cut, shop, component)
        return ShopPicture(name, (pixels[0], pixels[1]), turned)
    lying = cut.turned if turned else cut
    typed = f"{round(lying.width, 2):g}x{round(lying.height, 2):g}"
    near = distance <= min(size.width, size.height) / 5
    advice = f", or write size: {typed} for its {name}" if name and near else ""
    message = (
        f"{quoted(component.name)} is {size}, which is no product of {shop.name} that Punchboard "
        f"knows. Its pictures keep that size, with bleed. Check that the shop makes it{advice}."
    )
    problems.warn("no-product", component.at, message)
    return ShopPicture("", _with_margins(size, shop, component), False)


def _distance(one: Size, other: Size) -> float:
    return max(abs(one.width - other.width), abs(one.height - other.height))


def _with_margins(cut: Size, shop: Shop, component: Component) -> tuple[int, int]:
    return pixels_of(cut.box.grown(shop.margin * INCH / DPI).size, DPI, component.at)
