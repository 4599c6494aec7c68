"""What the summary says about an inferred card."""

from collections.abc import Iterator, Sequence

from punchboard.define.infer.cell_kinds import is_false
from punchboard.define.infer.columns import ROLES, InferredColumn, Role
from punchboard.define.infer.escapes import escapes_in
from punchboard.define.infer.heading_words import is_switch
from punchboard.define.infer.tones import alike_pairs
from punchboard.problems import quoted
from punchboard.sentences import listing

_TAKEN_FOR: dict[Role, str] = {
    "title": "Title",
    "type": "Type line",
    "text": "Rules text",
    "answer": "Answer",
    "flavour": "Flavour",
    "cost": "Cost",
    "number": "Numbers",
    "line": "Labelled lines",
    "tag": "Tags",
    "small": "Small print",
    "art": "Art",
    "icon": "Icon",
    "colour": "Colour",
    "back": "Back",
    "hide": "Left off the cards",
}
_SIGNS = {
    "\n": "a new line",
    '"': "a quotation mark",
    "%": "a percent sign",
    "&": "an ampersand",
    " ": "a space",
}


def role_remarks(columns: Sequence[InferredColumn]) -> Iterator[str]:
    """Yield a sentence for each role that a column was taken for, and how its cells were read."""
    groups: dict[str, list[str]] = {said: [] for said in _TAKEN_FOR.values()}
    for one in columns:
        said = _TAKEN_FOR[one.role]
        if one.ability:
            said = f"Kept together as {quoted(one.ability[0])}"
        elif one.role == "art" and not one.has_pictures:
            said = "In place of art"
        groups.setdefault(said, []).append(quoted(one.name))
    yield from (f"{said}: {listing(names, 20)}." for said, names in groups.items() if names)
    for one in columns:
        for code, meant in escapes_in(one).items():
            yield f"Under {quoted(one.name)}, {code} is read as {_SIGNS[meant]}."
        if is_switch(one.name) and any(is_false(cell) or cell == "0" for cell in one.cells):
            yield (
                f"Rows that say no under {quoted(one.name)} are printed too. "
                "To leave one out, give it a quantity of 0."
            )


def how_to_choose(heading: str, role: Role, in_game_file: bool) -> str:
    """Return the flag, or the line of a game file, that gives a column this role."""
    if in_game_file:
        return f"columns: {{{heading if heading.isalnum() else quoted(heading, 200)}: {role}}}"
    choice = f"{heading}={role}"
    return f"--column {choice}" if heading.isalnum() else f'--column "{choice}"'


def correction_remark(columns: Sequence[InferredColumn], in_game_file: bool) -> str:
    """Return how to correct a guess, with one of the user's own columns as the example."""
    doubtful: tuple[Role, ...] = ("hide", "line", "small", "number", "text")
    example = next((one for role in doubtful for one in columns if one.role == role), columns[0])
    choice = how_to_choose(
        example.name, "small" if example.role == "hide" else "hide", in_game_file
    )
    return f"To correct a guess: {choice}. The roles are {', '.join(ROLES)}."


def colour_remarks(source: InferredColumn, tones: dict[str, str]) -> Iterator[str]:
    """Yield what the cards are coloured by, and which of its values look alike."""
    if source.role != "colour":
        yield f"Coloured by: {quoted(source.name)}."
    if pairs := alike_pairs(tones):
        named = "; ".join(f"{quoted(one)} and {quoted(other)}" for one, other in pairs[:3])
        more = f", among {len(pairs)} such pairs" if pairs[3:] else ""
        cure = "Add a column headed Colour, with a name such as red or teal for each card."
        if source.role == "colour":
            cure = f"Change one of them under {quoted(source.name)}, to a name such as red or teal."
        yield f"Colours that are hard to tell apart: {named}{more}. {cure}"
