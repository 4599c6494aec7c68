"""Renames or removes a component, and mends each place in the game's files that names it."""

import re
from collections.abc import Iterable, Iterator

from punchboard.define.files.paths import is_yaml
from punchboard.define.game import Game
from punchboard.define.yaml.nodes import KeyPath
from punchboard.editing.draft import Draft
from punchboard.editing.text_file import Splice
from punchboard.editing.yaml_edits import YamlFile
from punchboard.editing.yaml_text import Plain
from punchboard.names import key, slug
from punchboard.problems import Invalid, quoted

_SHOWING_KEYS = ("piece", "pieces", "board")
_LISTING_KEYS = ("holds", "only")
_NAMED = re.compile(r"(?:^|(?<=,))\s*(?P<name>[^,/#]*[^,/#\s])(?P<rest>[^,]*)")
"""One of a list of names with commas, and what follows it, as in `cards/barge#back`."""
_SHOWN = re.compile(r"!\[[^\]\n]*\]\(([^)\"\n]*)")
_IS_FILE = re.compile(r"\.\w{2,4}\s*(#|$)")
_LONGEST = 60


def rename_component(
    old: str, typed: str, game: Game, file: YamlFile, draft: Draft, others: Iterable[str]
) -> None:
    """`others` names the game's files, such as its templates and rules."""
    new = " ".join(typed.split())
    if not slug(new) or len(new) > _LONGEST or re.search(r"[,/#$()\[\]\"]", new):
        raise Invalid("Give a short name made of letters, numbers and spaces.")
    if any(slug(one.name) == slug(new) for one in game.components if one.name != old):
        raise Invalid(f"The game already has something called {quoted(new)}. Choose another name.")
    for path in _definitions(file, old):
        file.rename(path, new)
    names = [name for name in others if name != file.name]
    templates = [YamlFile(draft, name) for name in names if is_yaml(name)]
    for one in (file, *templates):
        for path, text in list(_references(one.get(()))):
            # A piece's id starts with a slug, whereas these keys take the name itself.
            is_id = _key_of(path) in _SHOWING_KEYS
            if (renamed := _renamed(text, old, slug(new) if is_id else new)) != text:
                one.set(path, renamed)
    for name in (name for name in names if name.lower().endswith(".md")):
        rules = draft.text(name)
        shown = (
            (found, _renamed(found[1], old, slug(new))) for found in _SHOWN.finditer(rules.text)
        )
        splices = [Splice(*found.span(1), text) for found, text in shown if text != found[1]]
        draft.put(name, rules.spliced(splices).content)


def is_named_in_script(name: str, game: Game) -> bool:
    try:
        script = (game.folder / "play.py").read_text("utf-8", "replace")
    except OSError:
        return False
    return any(slug(one) == slug(name) for one in re.findall(r"pieces\(\s*['\"](.+?)['\"]", script))


def remove_component(name: str, game: Game, file: YamlFile) -> None:
    """Its table and its templates stay in the folder."""
    if len(game.components) == 1:
        raise Invalid("A game cannot be empty. Add something else before you delete this.")
    for path in _definitions(file, name):
        file.delete(path)
    for path, text in reversed(list(_references(file.get(())))):
        if _key_of(path) in _LISTING_KEYS:
            kept = [one.strip() for one in text.split(",") if slug(one) != slug(name)]
            if len(kept) > text.count(","):
                continue
            file.set(path, ", ".join(kept)) if kept else file.delete(path)
            if isinstance(path[-1], int) and not file.get(path[:-1]):
                file.delete(path[:-1])
    decks = [one for one in game.components if one.kind in ("card", "tile") and one.name != name]
    for box in (one.name for one in game.components if one.kind == "box" and one.name != name):
        if len(decks) != 1 and not file.get(("components", box, "holds")):
            raise Invalid(f"{quoted(box)} is made to fit these. Delete it first.")


def _definitions(file: YamlFile, name: str) -> list[KeyPath]:
    editions = file.get(("editions",))
    roots = [(), *(("editions", one) for one in (editions if isinstance(editions, dict) else ()))]
    paths = ((*root, "components", name) for root in roots)
    if not (found := [path for path in paths if file.get(path) is not None]):
        raise Invalid(f"The game has no {quoted(name)} any more.", "unknown-component")
    return list(found)


def _references(value: Plain | None, path: KeyPath = ()) -> Iterator[tuple[KeyPath, str]]:
    """Yield each text that may name a component. The cells of rows in place never do."""
    if isinstance(value, dict):
        for name, part in value.items():
            if key(name) not in ("data", "lookups", "tables"):
                yield from _references(part, (*path, name))
    elif isinstance(value, list):
        for place, item in enumerate(value):
            yield from _references(item, (*path, place))
    elif value and _may_name(path):
        yield path, value


def _may_name(path: KeyPath) -> bool:
    keys = [key(step) for step in path if isinstance(step, str)]
    if "tracker" not in keys:
        return _key_of(path) in (*_SHOWING_KEYS, *_LISTING_KEYS)
    # There, only a roll names one: by itself, as its dice, or as their component.
    within = keys[keys.index("tracker") + 1 :]
    return within[:1] == ["rolls"] and within[2:] in ([], ["dice"], ["dice", "component"])


def _key_of(path: KeyPath) -> str:
    return next((key(step) for step in reversed(path) if isinstance(step, str)), "")


def _renamed(text: str, old: str, new: str) -> str:
    def replaced(found: re.Match[str]) -> str:
        if slug(found["name"]) != slug(old) or "$" in found["name"] or _IS_FILE.search(found[0]):
            return found[0]
        return found[0][: found.start("name") - found.start()] + new + found["rest"]

    return _NAMED.sub(replaced, text)
