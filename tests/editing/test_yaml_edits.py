"""A YAML edit does what the same edit does to plain lists and dictionaries, and nothing else."""

import codecs
import copy
import random
import re

import pytest
import yaml

from punchboard.bundled import bundled
from punchboard.editing.draft import Draft
from punchboard.editing.undo import UndoHistory
from punchboard.editing.yaml_edits import YamlFile
from punchboard.problems import Invalid


def edited(folder, text, act, *arguments):
    (folder / "f.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
    draft = Draft(folder)
    getattr(YamlFile(draft, "f.yaml"), act)(*arguments)
    return draft.content("f.yaml") if isinstance(text, bytes) else draft.content("f.yaml").decode()


@pytest.mark.parametrize(
    ("before", "act", "after"),
    [
        ("a:   1   # one\n", ("set", ("a",), "2"), "a:   2   # one\n"),
        ("a: 'x'\n", ("set", ("a",), "it's"), "a: 'it''s'\n"),
        ("a: x\n", ("set", ("a",), "#c0392b"), 'a: "#c0392b"\n'),
        ("a: [x]\n", ("set", ("a", 0), "${a}, b"), 'a: ["${a}, b"]\n'),
        ("box: [1,2,  3,4]\n", ("set", ("box",), list("1294")), "box: [1,2,  9,4]\n"),
        ("Color: red\n", ("set", ("colour",), "blue"), "Color: blue\n"),
        ("a: 1 # c\n\n# end\n", ("set", ("b", "c"), "2"), "a: 1 # c\nb: {c: 2}\n\n# end\n"),
        ("a:\nb: 1", ("set", ("a", "c"), "2"), "a: {c: 2}\nb: 1"),
        ("a: [text: x ]", ("set", ("a", 0, "size"), "9"), "a: [{text: x, size: 9} ]"),
        ("a: &s red\nb: *s\n", ("set", ("b",), "blue"), "a: &s red\nb: blue\n"),
        ("a: &s red\nb: *s\n", ("set", ("a",), "blue"), "a: &s blue\nb: *s\n"),
        ("a: &s {x: 1}\nb: {<<: *s}", ("set", ("b", "x"), "2"), "a: &s {x: 1}\nb: {x: 2, <<: *s}"),
        ("a: |\n  one\n  two\nb: 1\n", ("set", ("a",), "x"), "a: x\nb: 1\n"),
        ("a: # why\n- x\n", ("set", ("a",), "y"), "a: # why\n  y\n"),
        ("- a: 1\n  b: 2\n", ("delete", (0, "a")), "- b: 2\n"),
        ("a:\n  - x\nb: 1\n", ("delete", ("a", 0)), "a: []\nb: 1\n"),
        ("a: {x: 1, y: 2}\n", ("delete", ("a", "y")), "a: {x: 1}\n"),
        ("a: 1\n# about c\nb: 2 # gone\nc: 3", ("delete", ("b",)), "a: 1\n# about c\nc: 3"),
        ("a: []\n", ("insert", ("a",), 0, {"text": "x"}), "a:\n  - {text: x}\n"),
        ("- x # 1\n- y\n", ("insert", (), 1, "z"), "- x # 1\n- z\n- y\n"),
        ("- x\n# why\n- y # so\n", ("move", (1,), (), 0), "# why\n- y # so\n- x\n"),
        ("- r:\n    - x\n- y # so\n", ("move", (1,), (0, "r"), 1), "- r:\n    - x\n    - y # so\n"),
        ("'a': 1\n", ("rename", ("a",), "b c"), "b c: 1\n"),
    ],
)
def test_an_edit_changes_only_its_own_characters(tmp_path, before, act, after):
    assert edited(tmp_path, before, *act) == after


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_the_encoding_and_line_ends_survive(tmp_path, encoding):
    before = "name: Bär # für alle\r\nsize: 1\n\r\nend: é\r\n"
    after = edited(tmp_path, before.encode(encoding), "set", ("about",), "Öl")
    assert after == f"{before}about: Öl\r\n".encode(encoding)


def test_accents_that_a_mac_keeps_apart_stay_apart(tmp_path):
    before = "a: {Ba\u0308r: e\u0301, b: o\u0308, c: u\u0308}"
    assert edited(tmp_path, before, "set", ("a", "b"), "x") == before.replace("o\u0308", "x")


def test_a_character_that_a_code_page_lacks_turns_the_file_into_utf_8(tmp_path):
    after = edited(tmp_path, "name: Bär\n".encode("cp1252"), "set", ("about",), "→")
    assert after == codecs.BOM_UTF8 + "name: Bär\nabout: →\n".encode()


def test_an_edit_that_would_break_the_file_is_refused(tmp_path):
    with pytest.raises(Invalid, match="unreadable"):
        edited(tmp_path, "a: &s red\nb: *s\n", "delete", ("a",))


TEXTS = ["", " x", "a: b", "#1", "x #y", "${a}, [b]", 'it\'s "so"', "two\nlines", "- x", "*", "é😀"]
TEXTS += ["max(a, b)", "art\\x.png", "no", "010", "-1.5", "<<", "\t\x85", "&a", "!x", "a?", "..."]


def any_value(chance, depth=2):
    kind = chance.choice("ttld") if depth else "t"
    if kind == "t":
        return chance.choice(TEXTS)
    parts = [any_value(chance, depth - 1) for _ in range(chance.randrange(4))]
    return parts if kind == "l" else {f"k{n}": part for n, part in enumerate(parts)}


def containers(value, path=()):
    if not isinstance(value, str):
        yield path, value
        for step, part in value.items() if isinstance(value, dict) else enumerate(value):
            yield from containers(part, (*path, step))


def edit_both(chance, model, file):
    """Make one random edit to the model and to the file. Say whether it may drop a comment."""
    path, parent = chance.choice(list(containers(model)))
    steps = list(parent) if isinstance(parent, dict) else list(range(len(parent)))
    act, value = chance.choice(["add", "set", "delete", "move"]), any_value(chance)
    if act == "add" or not steps:
        if isinstance(parent, dict):
            parent[name := f"new{chance.random()}"] = value
            file.set((*path, name), copy.deepcopy(value))
        else:
            parent.insert(place := chance.randint(0, len(parent)), value)
            file.insert(path, place, copy.deepcopy(value))
        return False
    step = chance.choice(steps)
    if act == "move" and isinstance(parent, list):
        own = (*path, step)
        lists = [one for one in containers(model) if isinstance(one[1], list)]
        target, items = chance.choice([one for one in lists if one[0][: len(own)] != own])
        file.move(own, target, place := chance.randint(0, len(items)))
        moved, parent[step] = parent[step], None
        items.insert(place, moved)
        parent.remove(None)
    elif act == "delete" and (path or steps[1:]):
        del parent[step]
        file.delete((*path, step))
    else:
        drops, parent[step] = not isinstance(parent[step], str), value
        file.set((*path, step), copy.deepcopy(value))
        return drops
    return True


def comments(text):
    return re.findall(r"(?m)^ *(# .*)", text)


FILES = sorted(bundled("layouts", "games").glob("*/game.yaml"))
FILES += sorted(bundled("layouts", "games").glob("*/templates/*.yaml"))[::3]


@pytest.mark.parametrize("source", FILES, ids=lambda file: "/".join(file.parts[-3:]))
def test_random_edits_of_the_bundled_games_match_a_model_and_are_undone_to_the_byte(
    tmp_path, source
):
    chance, file, history = (
        random.Random(source.name + source.parent.name),
        tmp_path / "f.yaml",
        UndoHistory(),
    )
    text = source.read_text(encoding="utf-8")
    if re.search(r"[ \[]&\w", text):  # An alias changes with its anchor, which the model lacks.
        text = yaml.dump(copy.deepcopy(yaml.safe_load(text)), Dumper=WithoutAliases)
    file.write_bytes(text.replace("\n", chance.choice(["\n", "\r\n"])).encode())
    model, versions = yaml.load(text, yaml.CBaseLoader), [file.read_bytes()]
    for _ in range(25):
        draft, before = Draft(tmp_path), file.read_text(encoding="utf-8")
        may_drop = edit_both(chance, model, YamlFile(draft, "f.yaml"))
        history.save("Edit", draft.changes())
        after = file.read_text(encoding="utf-8")
        assert yaml.load(after, yaml.CBaseLoader) == model
        assert may_drop or comments(after) == comments(before)
        versions += [file.read_bytes()] * (after != before)
    for version in reversed(versions[:-1]):
        history.undo()
        assert file.read_bytes() == version
    for version in versions[1:]:
        history.redo()
        assert file.read_bytes() == version


class WithoutAliases(yaml.SafeDumper):
    def ignore_aliases(self, data):
        return True
