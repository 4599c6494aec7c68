"""What an export is given, and what it gives back."""

from msgspec import Struct

from punchboard.output.formats import Job
from punchboard.pipeline import Composition
from punchboard.problems import Problems


class ExportRequest(Struct, frozen=True, kw_only=True):
    """`composition` has only the components to export. `address` is where the files will be."""

    composition: Composition
    address: str
    problems: Problems


class ExportFiles(Struct, frozen=True):
    """Files to write, and sentences that say what they are."""

    jobs: tuple[Job, ...]
    remarks: tuple[str, ...]
