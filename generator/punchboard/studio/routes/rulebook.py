"""A rulebook's text, to read and to save as it is typed."""

from flask import Blueprint, Response, request

from punchboard import limits
from punchboard.editing.draft import Draft
from punchboard.editing.text_file import Splice
from punchboard.problems import Invalid, quoted
from punchboard.studio.open_game import EditRequest, OpenGame
from punchboard.studio.running import answer, body, open_game

routes = Blueprint("rulebook", __name__)


class RulesEdit(EditRequest, frozen=True, kw_only=True):
    component: str
    was: str
    """The text that the typing started from. If the file now has another, nothing is saved."""
    text: str


class _RulesText:
    """The rules in their Markdown file, or in the game file. It works while the game is broken."""

    def __init__(self, opened: OpenGame, draft: Draft, name: str) -> None:
        found = (one.rulebook for one in opened.last_game().components if one.name == name)
        if not (rulebook := next(found, None)):
            raise Invalid(f"The game has no rules called {quoted(name)}.", "unknown-component")
        self.file, self._draft = rulebook.at.file, draft
        self._path = "components", name, "text"
        is_in_place = opened.file and self.file == opened.file.name
        self._game_file = opened.game_file(draft) if is_in_place else None

    def read(self) -> str:
        if self._game_file:
            return str(self._game_file.get(self._path) or "")
        return self._draft.text(self.file).text

    def write(self, text: str) -> None:
        if self._game_file:
            # Without a line end, the text would be taken for a file's name.
            self._game_file.set(self._path, text if "\n" in text else f"{text}\n")
            return
        file = self._draft.text(self.file)
        start = _alike_for(file.text, text)
        end = _alike_for(file.text[start:][::-1], text[start:][::-1])
        splice = Splice(start, len(file.text) - end, text[start : len(text) - end])
        self._draft.put(self.file, file.spliced([splice]).content)


def _alike_for(one: str, other: str) -> int:
    """Count the characters with which both texts start."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((place for place, (a, b) in pairs if a != b), min(len(one), len(other)))


@routes.get("/api/rulebook")
def rulebook() -> Response:
    opened = open_game()
    rules = _RulesText(opened, Draft(opened.folder), request.args.get("component", ""))
    return answer({"file": rules.file, "text": rules.read()})


@routes.post("/api/rulebook")
def save_rulebook() -> Response:
    """Save the text, and answer with it as it now reads."""
    opened, wanted = open_game(), body(RulesEdit)
    if len(wanted.text) > limits.RULEBOOK_CHARACTERS:
        raise Invalid("These rules are too long to print. Split them into two.", "limit")

    def change(draft: Draft) -> str:
        rules = _RulesText(opened, draft, wanted.component)
        if rules.read() != wanted.was:
            raise Invalid(f"{rules.file} was changed in another program, so this was not saved.")
        rules.write(wanted.text)
        return rules.read()

    return answer(opened.edit(wanted, change))
