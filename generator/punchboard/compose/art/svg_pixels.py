"""SVG art with gradients, masks, filters or text, drawn to pixels."""

import json
import subprocess
import sys
from pathlib import Path
from xml.etree.ElementTree import tostring

from punchboard import limits
from punchboard.bundled import bundled
from punchboard.compose.art.svg_document import NAMESPACE, read_svg
from punchboard.compose.art.svg_values import view_box
from punchboard.problems import Invalid

_SANS, _SERIF = "Source Sans 3", "Alegreya"
_WORKER = Path(__file__).with_name("svg_worker.py")
_BYTES, _BYTES_A_PIXEL = 400_000_000, 60  # Each filter and mask takes further copies.


def rasterised(content: bytes, name: str, pixels: tuple[int, int]) -> bytes:
    """Draw an SVG as a PNG. The rasteriser follows links, so it gets only the checked tree."""
    document = read_svg(content, name)
    root, size = document.root, document.size
    try:
        view_box(root.get("viewBox", ""))
    except ValueError:
        root.set("viewBox", f"0 0 {size.width:.7g} {size.height:.7g}")
    root.attrib |= {"xmlns": NAMESPACE, "width": str(pixels[0]), "height": str(pixels[1])}
    lettered = root.find(".//text") is not None
    options = {
        "svg_string": tostring(root, encoding="unicode"),
        # It tries an unknown `#id` as a file's name, so it is sent where no file can be.
        "resources_dir": __file__,
        "dpi": 96,
        "skip_system_fonts": not lettered,
        "font_dirs": [str(bundled("fonts"))] if lettered else None,
        "font_family": _SANS,
        "sans_serif_family": _SANS,
        "serif_family": _SERIF,
    }
    return _drawn_apart(options, _BYTES + _BYTES_A_PIXEL * pixels[0] * pixels[1], name)


def _drawn_apart(options: dict[str, object], memory: int, name: str) -> bytes:
    """A few bytes of SVG can ask for hours or terabytes, and only a process can be stopped."""
    command, seconds = [sys.executable, "-P", str(_WORKER), str(memory)], limits.SVG_SECONDS
    try:
        order = json.dumps(options).encode()
        done = subprocess.run(command, input=order, capture_output=True, timeout=seconds)
    except subprocess.TimeoutExpired:
        message = f"{name} takes over {seconds} seconds to draw. Save it as PNG."
        raise Invalid(message, "limit") from None
    if done.returncode:
        raise Invalid(f"{name} is too complex to draw, or damaged. Save it as PNG.", "unreadable")
    return done.stdout
