"""A process that draws one SVG: the rasteriser's options come in as JSON, and a PNG goes out."""

import json
import sys
from contextlib import suppress

import resvg_py


def _draw(most_bytes: int) -> None:
    options = json.load(sys.stdin.buffer)
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_DATA, (most_bytes, most_bytes))
    sys.stdout.buffer.write(bytes(resvg_py.svg_to_bytes(**options)))


if __name__ == "__main__":
    _draw(int(sys.argv[1]))
