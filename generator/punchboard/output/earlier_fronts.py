"""Whether backs that are printed alone will land behind the fronts of the folder's last build."""

from pathlib import Path

from punchboard.output.formats import Printing
from punchboard.output.manifest import MANIFEST, PageRecord, page_record, read_manifest
from punchboard.problems import Invalid


def moved_fronts(printing: Printing, folder: Path) -> tuple[str, ...]:
    """Return a remark if that build printed fronts, and not where these backs expect them."""
    if not printing.fronts:
        return ()
    try:
        last = read_manifest(folder / MANIFEST)
    except Invalid:
        return ()
    printed = set(filter(None, map(_fronts_on, last.pages)))
    backed = {slot.piece for page in printing.pages for slot in page.slots}
    expected = {
        _fronts_on(page_record(number, page))
        for number, page in enumerate(printing.fronts, 1)
        if page.stock != "label" and any(slot.piece in backed for slot in page.slots)
    }
    if not printed or expected <= printed:
        return ()
    return (
        f"These backs will not line up with the fronts of the last build here, {last.build}. "
        "For those, use the same pieces, --paper, --bleed and --only as it did.",
    )


def _fronts_on(page: PageRecord) -> tuple[object, ...]:
    slots = [slot for slot in page.slots if slot.face == "front"]
    return (page.size_mm, *slots) if slots else ()
