"""Art and fonts that stay loaded for as long as their files are not saved again."""

from collections.abc import Callable, Hashable
from pathlib import Path
from typing import TypeVar, TypeVarTuple, cast

from punchboard.define.files.folder import file_stamp

T = TypeVar("T")
Options = TypeVarTuple("Options")


class FileCache:
    def __init__(self) -> None:
        self._loaded: dict[Hashable, tuple[Hashable, object]] = {}

    def load(self, read: Callable[[Path, *Options], T], file: Path, *options: *Options) -> T:
        """Return `read(file, *options)`, which is called again only if the file has changed."""
        name, stamp = (read, file, options), file_stamp(file)
        if name not in self._loaded or self._loaded[name][0] != stamp:
            self._loaded[name] = stamp, read(file, *options)
        return cast(T, self._loaded[name][1])
