"""Where an XLSX file keeps its pictures: in a sheet's drawing, or as the values of cells."""

from collections.abc import Iterator, Mapping
from functools import partial

from punchboard.define.tables.anchors import SheetAxis, SheetPicture
from punchboard.define.tables.packages import XmlTag, ZippedWorkbook, link_id, starts, tags

_UNITS_A_POINT = 12_700
_ANCHORS = ("twoCellAnchor", "oneCellAnchor", "absoluteAnchor")
_CORNER = ("col", "colOff", "row", "rowOff")
_LOCAL_PICTURE = "_rvRel:LocalImageIdentifier"


def floating_pictures(
    package: ZippedWorkbook, sheet: str, rows: SheetAxis, columns: SheetAxis
) -> Iterator[SheetPicture]:
    """Yield the pictures that lie over a sheet. Google Sheets exports those in cells so too."""
    for drawing in (link.path for link in package.links(sheet) if link.kind == "drawing"):
        paths = {link.id: link.path for link in package.links(drawing)}
        stream = tags(package.part(drawing)) if package.has(drawing) else iter(())
        for tag in stream:
            if tag.name in _ANCHORS and tag.attributes is not None:
                numbers, pictures, altered = _anchored(stream, tag.name)
                row, covered = _place(numbers, rows, "row", "y")
                column, _ = _place(numbers, columns, "col", "x")
                for link in pictures:
                    read = partial(package.pictures, [paths.get(link, "")])
                    yield SheetPicture(row + 1, column, read, covered, altered=altered)


def _anchored(stream: Iterator[XmlTag], until: str) -> tuple[dict[str, float], list[str], bool]:
    """Read the rest of an anchor: its measures, its pictures' links, and whether one is altered."""
    numbers: dict[str, float] = {}
    links: list[str] = []
    corner, inside, altered = "", False, False
    for tag in stream:
        given = tag.attributes
        if tag.name == "pic":
            inside = given is not None
        elif given is None:
            if tag.name == until:
                break
            if tag.name in _CORNER:
                numbers[f"{corner} {tag.name}"] = float(tag.text)
        elif tag.name in ("from", "to"):
            corner = tag.name
        elif tag.name in ("pos", "ext"):
            # The anchor's own come first, and the shapes in it have more.
            for name in given.keys() & {"x", "y", "cx", "cy"}:
                numbers.setdefault(name, float(given[name]))
        elif inside and tag.name == "blip":
            links.append(link_id(given, "embed"))
        elif inside and tag.name == "srcRect":
            altered |= any(float(side.rstrip("%")) > 1000 for side in given.values())
        elif inside and tag.name == "xfrm":
            turns = (given.get(name, "0") for name in ("rot", "flipH", "flipV"))
            altered |= any(turn not in ("0", "false") for turn in turns)
    return numbers, list(dict.fromkeys(links)), altered


def _place(numbers: Mapping[str, float], axis: SheetAxis, name: str, way: str) -> tuple[int, int]:
    def points(measure: str) -> float:
        return numbers.get(measure, 0) / _UNITS_A_POINT

    if f"from {name}" not in numbers:
        return axis.place(None, points(way), points(f"c{way}"))
    first, offset = int(numbers[f"from {name}"]), points(f"from {name}Off")
    length = points(f"c{way}")
    if f"to {name}" in numbers:
        end = axis.position(int(numbers[f"to {name}"])) + points(f"to {name}Off")
        length = end - axis.position(first) - offset
    return axis.place(first, offset, length)


def cell_pictures(package: ZippedWorkbook, parts: Mapping[str, str]) -> dict[str, str]:
    """Return the path of each picture that is placed in a cell, by that cell's `vm` attribute.

    `parts` has the workbook's parts by kind. The attribute leads through the workbook's metadata
    to a rich value, one field of which is a place in a list of links.
    """
    kinds = ("sheetMetadata", "rdRichValue", "rdRichValueStructure", "richValueRel")
    if not all(package.has(parts.get(kind, "")) for kind in kinds):
        return {}
    metadata, values, structures, listed = (package.part(parts[kind]) for kind in kinds)
    targets = {link.id: link.path for link in package.links(parts["richValueRel"])}
    paths = [targets.get(link_id(link), "") for link in starts(listed, "rel")]
    fields = _field_names(structures)
    pictures = {}
    for number, (structure, texts) in enumerate(_rich_values(values)):
        if place := dict(zip(fields[structure], texts, strict=False)).get(_LOCAL_PICTURE):
            pictures[number] = paths[int(place)]
    return {vm: pictures[value] for vm, value in _value_numbers(metadata) if value in pictures}


def _field_names(xml: bytes) -> list[list[str]]:
    structures: list[list[str]] = []
    for tag in tags(xml):
        if tag.attributes is not None and tag.name == "s":
            structures.append([])
        elif tag.attributes is not None and tag.name == "k":
            structures[-1].append(tag.attributes["n"])
    return structures


def _rich_values(xml: bytes) -> list[tuple[int, list[str]]]:
    values: list[tuple[int, list[str]]] = []
    for tag in tags(xml):
        if tag.attributes is not None and tag.name == "rv":
            values.append((int(tag.attributes["s"]), []))
        elif tag.attributes is None and tag.name == "v":
            values[-1][1].append(tag.text)
    return values


def _value_numbers(metadata: bytes) -> Iterator[tuple[str, int]]:
    """Yield each `vm` that stands for a rich value, with that value's number."""
    types = [found.get("name") for found in starts(metadata, "metadataType")]
    rich = [int(found["i"]) for found in starts(metadata, "rvb")]
    of_values, vm = False, 0
    for tag in tags(metadata):
        if tag.name == "valueMetadata":
            of_values = tag.attributes is not None
        elif of_values and tag.attributes is not None:
            vm += tag.name == "bk"
            if tag.name == "rc" and types[int(tag.attributes["t"]) - 1] == "XLRICHVALUE":
                yield str(vm), rich[int(tag.attributes["v"])]
