"""Problems on standard error, with repeats grouped."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager

import click

from punchboard.cli.terminal import say
from punchboard.problems import BuildError, Origin, Problem
from punchboard.sentences import counted

_LINES_NAMED = 8


@contextmanager
def all_or_nothing() -> Iterator[None]:
    """Around work that writes all of its files or none: report a failure, and end with 1."""
    try:
        yield
    except BuildError as failure:
        show_problems(failure.problems)
        strict = all(problem.level == "warning" for problem in failure.problems)
        reason = " in a strict build" if strict else ""
        say(f"{tally(failure.problems)}{reason}, so nothing was written.", err=True)
        raise click.exceptions.Exit(1) from None


def show_problems(problems: Sequence[Problem], most: int | None = 5) -> None:
    """Show at most so many of one code in one file. Errors come last, nearest the prompt."""
    ordered = sorted(problems, key=lambda problem: problem.level == "error")
    for kind in _grouped(ordered, lambda problem: (problem.level, problem.code, problem.file)):
        repeats = _grouped(kind, lambda problem: problem.message)
        for first, *others in repeats[:most]:
            place = Origin(first.file, first.line)
            colour = "red" if first.level == "error" else "yellow"
            line = f"{place}: {first.message} [{first.code}]"
            say(line, err=True, label=f"{first.level}: ", colour=colour)
            if others:
                say(f"  The same {_lines(others)}.", err=True)
        if most and (rest := [problem for same in repeats[most:] for problem in same]):
            say(f"  And {len(rest):,} more like it, {_lines(rest)}.", err=True)


def tally(problems: Sequence[Problem]) -> str:
    errors = sum(problem.level == "error" for problem in problems)
    counts = {"error": errors, "warning": len(problems) - errors}
    return " and ".join(counted(n, level) for level, n in counts.items() if n) or "No problems"


def _grouped(problems: Iterable[Problem], by: Callable[[Problem], Hashable]) -> list[list[Problem]]:
    groups: dict[Hashable, list[Problem]] = {}
    for problem in problems:
        groups.setdefault(by(problem), []).append(problem)
    return list(groups.values())


def _lines(problems: list[Problem]) -> str:
    lines = sorted({problem.line for problem in problems if problem.line is not None})
    if not lines:
        return "in this file"
    more = f" and {len(lines) - _LINES_NAMED:,} more" if len(lines) > _LINES_NAMED else ""
    return f"on line{'s' * (len(lines) > 1)} {', '.join(map(str, lines[:_LINES_NAMED]))}{more}"
