"""What is wrong in a user's files, as values that say where it is and what to do."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from typing import Literal

from msgspec import Struct


class Origin(Struct, frozen=True):
    """A place in a user's file. Messages show the file and the line; the rest is for editing."""

    file: str
    line: int | None = None
    """The line of a text file, or the row that a spreadsheet shows, counted from 1."""
    path: tuple[str | int, ...] = ()
    """In YAML, the keys as typed and the list positions (from 0) that lead to the value."""
    span: tuple[int, int] | None = None
    """In YAML, where the value starts and ends among the characters that `read_text` gives."""
    column: int | None = None
    """In a table, the cell's column, counted from 1 as the spreadsheet has them."""
    sheet: str | None = None
    """In a workbook, the sheet that holds the row."""
    is_block: bool = False
    """In YAML, whether it is a text after `|` or `>`, which ends in a break that nobody typed."""
    made_from: "Origin | None" = None
    """In a text that Punchboard wrote, the user's own line behind it, which messages name."""

    def __str__(self) -> str:
        if self.made_from:
            return str(self.made_from)
        return self.file if self.line is None else f"{self.file}:{self.line}"


class Problem(Struct, frozen=True):
    """One fault. An error stops the build; a warning does so only when it is strict."""

    level: Literal["error", "warning"]
    code: str
    file: str
    line: int | None
    message: str

    def __str__(self) -> str:
        return f"{Origin(self.file, self.line)}: {self.message}"


class Invalid(Exception):
    """A value that cannot be used, raised by code that does not know where it was written."""

    def __init__(self, message: str, code: str = "bad-value") -> None:
        super().__init__(message)
        self.message = message
        self.code = code


class BuildError(Exception):
    """The work cannot go on. `problems` holds every reason that was found."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def _problem(level: Literal["error", "warning"], code: str, at: Origin, message: str) -> Problem:
    typed = at.made_from or at
    return Problem(level, code, typed.file, typed.line, message)


def refusal(code: str, at: Origin, message: str) -> BuildError:
    """Return the exception for a single error."""
    return BuildError([_problem("error", code, at, message)])


@contextmanager
def located(at: Origin) -> Iterator[None]:
    """Give a place to whatever `Invalid` is raised inside."""
    try:
        yield
    except Invalid as invalid:
        raise refusal(invalid.code, at, invalid.message) from None


class Problems:
    """Collects a run's problems in the order found, each once."""

    def __init__(self) -> None:
        self._found: dict[Problem, set[str | None]] = {}
        """Each problem with the components that it was found in. None stands for the game."""
        self._component: str | None = None

    def __iter__(self) -> Iterator[Problem]:
        return iter(self._found)

    def add(self, problems: Iterable[Problem]) -> None:
        for problem in problems:
            self._found.setdefault(problem, set()).add(self._component)

    def error(self, code: str, at: Origin, message: str) -> None:
        self.add([_problem("error", code, at, message)])

    def warn(self, code: str, at: Origin, message: str) -> None:
        self.add([_problem("warning", code, at, message)])

    @contextmanager
    def about(self, component: str) -> Iterator[None]:
        """Count whatever is found in this block as that component's."""
        outer, self._component = self._component, component
        try:
            yield
        finally:
            self._component = outer

    def concerning(self, components: Collection[str]) -> tuple[Problem, ...]:
        """Return the problems without other components' warnings. With no names, return all."""
        wanted = {None, *components}
        return tuple(
            problem
            for problem, owners in self._found.items()
            if not components or problem.level == "error" or owners & wanted
        )

    @contextmanager
    def collecting(self) -> Iterator[None]:
        """Note the errors that end this block, and carry on after it."""
        try:
            yield
        except BuildError as failure:
            self.add(failure.problems)

    def stop_on_errors(self) -> None:
        if any(problem.level == "error" for problem in self):
            raise BuildError(self)


def quoted(text: str, most: int = 40) -> str:
    """Return a user's text in quotes, shortened to fit one line of a message."""
    line = "".join(c for c in " ".join(text[: most * 4].split()) if c.isprintable())
    return f'"{line}"' if len(line) <= most else f'"{line[: most - 1]}…"'
