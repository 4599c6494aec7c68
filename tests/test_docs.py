"""The manual's examples work, and its links lead somewhere.

Each page runs from top to bottom in a folder of its own. What follows a fence's language says
what is done with it:

    ```yaml file=game.yaml     written to that file; a game.yaml is then built with --strict
    ```yaml file=… art=a.png   and plain pictures are made under those names, parted by commas
    ```yaml file=… faulty      a game.yaml that is wrong on purpose, and must not build
    ```yaml add=game.yaml      added to the end of that file
    ```sh                      its `punchboard` lines run and succeed; servers are only parsed
    ```sh exit=1               they end with that status
    ```text output             the last commands printed these lines; `…` stands for anything
    ```python run              it is run
"""

import contextlib
import re
import shlex
from pathlib import Path
from urllib.parse import unquote, urlsplit

import click
import pytest
from markdown_it import MarkdownIt
from PIL import Image

from punchboard.cli import main
from tests.support.printed import run, write_game

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SERVERS = ("serve", "preview", "studio")

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def tokens_of(text):
    return MarkdownIt("commonmark").enable("table").parse(text)


class Reader:
    """Does what a page says, in a folder."""

    def __init__(self, folder):
        self.folder = folder / "page"
        self.folder.mkdir()
        self.checked = folder / "checked"
        self.said = ""
        # A game is built once the files that follow it are there too.
        self.waiting = []
        self.fresh = set()
        self.past_heading = False

    def follow(self, text):
        for token in tokens_of(text):
            self.past_heading |= token.type == "heading_open"
            if token.type == "fence":
                language, *words = shlex.split(token.info) or [""]
                marks = dict(word.partition("=")[::2] for word in words)
                self.fence(language, marks, token.content, f"line {token.map[0] + 1}")
        self.build_waiting()

    def fence(self, language, marks, content, where):
        unknown = marks.keys() - {"file", "add", "art", "faulty", "exit", "output", "run"}
        assert not unknown, f"{where}: a fence cannot be marked {unknown}"
        if "file" in marks:
            self.write(marks, content, where)
        elif "add" in marks:
            before = (self.folder / marks["add"]).read_text(encoding="utf-8")
            self.write({"file": marks["add"]}, before + content, where)
        elif "output" in marks:
            self.expect(content, where)
        elif "run" in marks:
            self.build_waiting()
            with contextlib.chdir(self.folder):
                exec(compile(content, where, "exec"), {})
        elif language == "sh":
            self.build_waiting()
            self.commands(content, int(marks.get("exit", 0)), where)

    def write(self, marks, content, where):
        name = marks["file"]
        if name in self.fresh or (self.past_heading and (self.folder / name).exists()):
            self.build_waiting()
        art = filter(None, marks.get("art", "").split(","))
        pictures = {picture: Image.new("RGB", (1500, 1500), "lightblue") for picture in art}
        write_game(self.folder, None, {name: content, **pictures})
        self.fresh.add(name)
        if Path(name).name == "game.yaml":
            self.waiting.append((name, int("faulty" in marks), where))
            self.past_heading = False

    def build_waiting(self):
        for name, status, where in self.waiting:
            result = run("build", name, "--strict", "-o", self.checked, cwd=self.folder)
            assert result.exit_code == status, f"{where}: {result.output}"
        self.waiting, self.fresh = [], set()

    def commands(self, content, status, where):
        self.said = ""
        for line in content.replace("\\\n", " ").splitlines():
            if not line.startswith("punchboard "):
                continue
            _, name, *arguments = shlex.split(line, comments=True)
            if name in SERVERS:
                with contextlib.chdir(self.folder):
                    main.get_command(click.Context(main), name).make_context(name, arguments)
                continue
            result = run(name, *arguments, cwd=self.folder)
            assert result.exit_code == status, f"{where}: {line}\n{result.output}"
            self.said += result.output

    def expect(self, content, where):
        said = [" ".join(line.replace("\\", "/").split()) for line in self.said.splitlines()]
        for line in filter(str.strip, content.replace("\\", "/").splitlines()):
            pattern = ".*".join(map(re.escape, " ".join(line.split()).split("…")))
            assert any(re.fullmatch(pattern, one) for one in said), f"{where}: {line}\n{self.said}"


def links_of(text):
    for token in tokens_of(text):
        for part in [token, *(token.children or ())]:
            if part.type in ("link_open", "image"):
                yield part.attrs.get("href") or part.attrs["src"]
            elif part.type in ("html_block", "html_inline"):
                yield from re.findall(r'(?:href|src)="([^"]+)"', part.content)


def anchors_of(text):
    """As GitHub names them."""
    tokens = tokens_of(text)
    titles = [tokens[n + 1].content for n, t in enumerate(tokens) if t.type == "heading_open"]
    return {re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-") for title in titles}


def broken_links(page):
    for link in links_of(page.read_text(encoding="utf-8")):
        parts = urlsplit(link)
        target = page.parent / unquote(parts.path) if parts.path else page
        if parts.scheme:
            continue
        if not target.exists():
            yield link
        elif parts.fragment and target.suffix == ".md":
            anchors = anchors_of(target.read_text(encoding="utf-8"))
            yield from [link] * (unquote(parts.fragment) not in anchors)


@each_page
def test_the_examples_work(page, tmp_path, monkeypatch):
    # `plays` must not open the database of whoever runs the tests.
    monkeypatch.setattr("platformdirs.PlatformDirs.user_data_dir", str(tmp_path / "data"))
    Reader(tmp_path).follow(page.read_text(encoding="utf-8"))


@each_page
def test_the_links_lead_somewhere(page):
    assert list(broken_links(page)) == []


def test_the_pictures_are_small():
    pictures = (ROOT / "docs").rglob("*.*")
    assert [file.name for file in pictures if file.stat().st_size > 200 * 1024] == []


@pytest.mark.parametrize(
    "text",
    [
        "```yaml file=game.yaml\nnaem: Misspelt\n```",
        "```sh\npunchboard odds --no-such-flag\n```",
        '```sh\npunchboard odds --roll "d6 < d8"\n```\n```text output\n1/2 …\n```',
    ],
)
def test_a_wrong_example_is_caught(text, tmp_path):
    with pytest.raises(AssertionError):
        Reader(tmp_path).follow(text)


def test_a_wrong_link_is_caught(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("# A `b` c\n[1](#a-b-c) [2](#d) [3](page.md) ![4](gone.png)", encoding="utf-8")
    assert list(broken_links(page)) == ["#d", "gone.png"]
