"""The ways in which YAML misreads what a designer types, and the line as it should be typed."""

import re
from contextlib import suppress

import yaml

_KEY_AND_VALUE = re.compile(r"(\s*(?:- +)*(?:[\w -]+?: +)?)(.*?)\s*")
_HEX_COLOUR = re.compile(r"#[0-9a-fA-F]{3,8}\b")
_IN_BRACKETS = re.compile(r"(?<=[\[{,:] )[^,\[\]{}\"':]*(?:\$\{[^}]*\}[^,\[\]{}\"']*)+")
_WINDOWS_PATH = re.compile(
    r'(?<!\\)\\[^\\"/ ][^\\"]*\.(png|jpe?g|webp|svg|csv|xlsx|ttf|otf)"$', re.I
)
_QUOTED = re.compile(r"""(?<![\w])("(?:[^"\\\n]|\\.)*"|'[^'\n]*')|\s# .*""")
_ODD_INDENT = re.compile(r" *[\xa0\u2000-\u200a\u3000]")
_LONGEST_LINE = 2000  # Past this a program wrote it, and searching it for each value is slow.
_BACKSLASH = "Between double quotes \\ starts a code. Use 'single quotes' or /."
_ODD_SPACES = "This line has spaces that were pasted from a web page. Type them again."


def needs_quotes(reason: str, line: str) -> str:
    return f"A value that {reason} needs quotes. Type the line like this: {_with_quotes(line)}"


def _with_quotes(line: str) -> str:
    match = _KEY_AND_VALUE.fullmatch(line[:300])
    head, value = match.groups() if match else ("", line[:300])
    value = re.sub(r"\s+# (?![$\d]\w*$).*", "", value)
    if value[:1] in "[{" and value[-1:] in "]}":
        spaced = f"{value[0]} {value[1:]}"
        spaced = _IN_BRACKETS.sub(lambda found: _quote(found[0].strip()), spaced)
        spaced = re.sub(r"(?<= )(#[0-9a-fA-F]{3,8}\b|\*[^,\]}]+|:[\w-]+:)", r'"\1"', spaced)
        mended = spaced[0] + spaced[2:]
        if mended != value:
            return (head + mended).strip()
    return (head + _quote(value)).strip()


def _quote(value: str) -> str:
    if '"' in value or "\\" in value:
        return "'" + value.replace("'", "''") + "'"
    return f'"{value}"'


def misread(event: yaml.ScalarEvent, lines: list[str], in_flow: bool) -> str | None:
    """Return advice on a scalar that YAML accepts, but not as its author meant it."""
    end = event.end_mark
    if end is None or end.line >= len(lines):
        return None
    line = lines[end.line]
    if event.tag and not event.tag.endswith(":str"):
        return needs_quotes("starts with !", line)
    if event.style == '"' and _WINDOWS_PATH.search(line[max(end.column - 300, 0) : end.column]):
        return _BACKSLASH
    if event.style:
        return None
    if _ODD_INDENT.match(line):
        return _ODD_SPACES
    rest = line[end.column : end.column + _LONGEST_LINE].lstrip()
    if not rest.startswith(("#", ",")):
        return None
    if rest.startswith("#") and (
        re.match(r"#[$\d]", rest)
        or _HEX_COLOUR.match(rest)
        or (re.match(r"[\s-]*text:", line) and re.match(r"#\S|# [$\d]\w*$", rest))
    ):
        return needs_quotes("holds a #", line)
    if in_flow and event.value.count("(") > event.value.count(")") and rest.startswith(","):
        whole = re.match(r"[^{}\[\]]*\)[^,{}\[\]]*", rest)
        value = event.value + (whole[0].rstrip() if whole else "")
        return _comma_advice(line[:_LONGEST_LINE].replace(value, _quote(value), 1))
    return None


def split_at_comma(name: str, line: str) -> str | None:
    """Return advice on `{text: Draw, then pass}`, where the words after the comma became a key."""
    if len(line) > _LONGEST_LINE or re.search(re.escape(name) + r"[\"']?\s*:", line):
        return None
    if name.count(")") > name.count("("):
        return None  # `misread` has reported the opening half.
    if re.search(r"\{\s*" + re.escape(name) + r"\s*\}", line):
        return (
            f"To insert a cell, write ${{{name[:80]}}}. To print braces, put the value in quotes."
        )
    value = re.search(r"(?<=: )[^:{}]*, *" + re.escape(name), line)
    return _comma_advice(line.replace(value[0], _quote(value[0]), 1) if value else line)


def _comma_advice(mended: str) -> str:
    return (
        "Inside brackets, a value that holds a comma needs quotes. "
        f"Type the line like this: {mended.strip()[:300]}"
    )


def explain(failure: yaml.YAMLError, text: str) -> tuple[int, str]:
    """Return the line on which the parser gave up, and what to do about it."""
    lines = text.split("\n")
    marks = [getattr(failure, name, None) for name in ("problem_mark", "context_mark")]
    numbers = [min(mark.line, len(lines) - 1) for mark in marks if mark]
    if not numbers:
        odd = re.search(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]", text)
        number = text.count("\n", 0, odd.start() if odd else 0) + 1
        return number, "This line holds a character that is not text. Retype it."
    said = f"{getattr(failure, 'context', '') or ''} {getattr(failure, 'problem', '') or ''}"
    if "escape" in said or "hexdecimal" in said or "hexadecimal" in said:
        return numbers[0] + 1, _BACKSLASH
    if "quoted scalar" in said:
        return numbers[-1] + 1, "A quote opens here and never closes. Add the closing quote."
    if "flow" in said and (unclosed := _unclosed(text, lines)):
        return unclosed
    for number in numbers if "flow" in said else numbers[:1]:
        if advice := _advice_for(lines[number], "flow" in said):
            return number + 1, advice
    for number in (max(numbers[0] - 1, 0), *numbers):
        if re.match(r"[ -]*\w+:\xa0", lines[number]):
            return number + 1, _ODD_SPACES
        if cramped := re.fullmatch(r"[ -]*(\w+):([^\s/\\:][^:]*)", lines[number][:300]):
            return number + 1, f"A colon needs a space after it: {cramped[1]}: {cramped[2]}"
    if "flow" in said:
        return numbers[-1] + 1, "A bracket opens here and is not closed. Check its commas and end."
    return numbers[-1 if "simple key" in said else 0] + 1, (
        "This line does not fit with those around it. Line it up with its neighbours, "
        "and see that each key has a colon and a space after it."
    )


def _unclosed(text: str, lines: list[str]) -> tuple[int, str] | None:
    """Return the line that lacks a closing bracket, where the parser only fails further on."""
    opened: list[tuple[str, int]] = []
    starts = {yaml.FlowMappingStartToken: "{", yaml.FlowSequenceStartToken: "["}
    ends = {yaml.FlowMappingEndToken: "{", yaml.FlowSequenceEndToken: "["}
    with suppress(yaml.YAMLError):
        for token in yaml.scan(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
            if type(token) in starts:
                opened.append((starts[type(token)], min(token.start_mark.line, len(lines) - 1)))
            elif type(token) in ends and opened:
                if opened[-1][0] != ends[type(token)]:
                    break
                opened.pop()
    # The scanner may have run on into later lines, so the first that does not add up is blamed.
    for bracket, first in opened:
        last = _last_line(lines, first)
        bare = _QUOTED.sub("", "\n".join(line[:_LONGEST_LINE] for line in lines[first : last + 1]))
        closing = "}" if bracket == "{" else "]"
        if bare.count(bracket) <= bare.count(closing):
            continue
        inner = [line for one, line in opened if one == bracket and first <= line <= last][-1]
        last = min(_last_line(lines, inner), last)
        where = "on this line" if last == inner else f"on line {inner + 1}"
        return last + 1, f"A {bracket} opens {where} and is not closed. Add its {closing}."
    return None


def _last_line(lines: list[str], first: int) -> int:
    """Return the last of the lines that carry on from this one, going by their indents."""
    indent, last = len(lines[first]) - len(lines[first].lstrip()), first
    for number in range(first + 1, min(first + 200, len(lines))):
        words = lines[number].lstrip()
        if not words or words.startswith("#"):
            continue
        carries_on = lines[last].rstrip().endswith((",", "[", "{")) or words[0] in "]},"
        is_inside = len(lines[number]) - len(words) > indent or words[0] in "]}"
        if not (carries_on and is_inside):
            break
        last = number
    return last


def _advice_for(line: str, in_flow: bool) -> str | None:
    if re.match(r"[ -]*\t", line):
        return "This line is indented with a tab. Use spaces instead."
    if _ODD_INDENT.match(line):
        return _ODD_SPACES
    match = _KEY_AND_VALUE.fullmatch(line[:300])
    value = match[2] if match else ""
    if in_flow:
        found = re.search(r"\$\{|(?<= )#[0-9a-fA-F]{3}|(?<= ):[\w-]+:", value)
        return needs_quotes(f"holds {found[0][0]}", line) if found else None
    if value.startswith(tuple("*&%@`|>!")) or re.match(r"[-?]( |$)", value):
        return needs_quotes(f"starts with {value[0]}", line)
    if re.match(r"\[.*\] *\w|\{.*\} *\w|\".*\" *\w", value):
        return needs_quotes(f"starts with {value[0]}", line)
    if match and ":" in match[1] and re.search(r":( |$)", value) and value[0] not in "[{\"'":
        return needs_quotes("holds a colon", line)
    return None
