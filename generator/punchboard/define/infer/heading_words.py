"""Words of headings that bear on a card's design, beyond those that reading a table needs."""

import re

from punchboard.define.tables.vocabulary import words

_WORDS = {
    "answer": "answer answers solution antwort losung reponse respuesta risposta resposta antwoord",
    "flavour": "subtext snark tagline quip motto",
    "id": "id uid uuid guid slug",
    "list": "taboo tabu forbidden banned word words wort mot palabra clue keyword",
    "verdict": "correct true truth richtig wahr vrai verdadero vero",
    "estimate": "est estimated expected avg ratio efficiency sum total net balance",
    # A yes or no under only these words is for the designer or a program, and not for a player.
    "switch": """is to in enabled print printed include included export implemented tested
        playtested done finished approved art generate render show display card cards
        count printable update updated""",
    "amount": "amount amt num number count value val qty quantity n",
    "kind": "type kind resource colour color stat unit suit element currency",
    "serial": "number no nr num index #",
    "length": "length len chars characters",
    # Under these, the 2 of Level 2 says something.
    "step": """level lvl tier rank step stage phase round turn day age era player option choice
        line side slot roll die upgrade""",
    "sign": "sign op operator",
    "side": "front back card",
    "allegiance": "guild clan house nation realm affinity alignment archetype domain sphere aspect",
    "layout": "template layout frame",
    "question": "question prompt clue frage pregunta statement",
    # A heading of only these words says nothing that a player needs before the text.
    "plain": """main card body full long short rules rule game primary front text description desc
        effect hint meaning definition details detail summary content info note notes""",
}
_GAPS = re.compile(r"_|(?<=[a-z\d])(?<!Mc)(?=[A-Z][a-z])|(?<=[a-z]{3})(?=\d|[A-Z]{2})")


def says(heading: str, subject: str) -> bool:
    """Say whether any word of the heading is on this subject."""
    return not set(words(heading)).isdisjoint(_WORDS[subject].split())


def says_only(heading: str, subject: str) -> bool:
    """Say whether every word of the heading, but for its numbers, is on this subject."""
    return all(word.isdigit() or word in _WORDS[subject].split() for word in words(heading))


def is_numbered_line(heading: str) -> bool:
    """Say whether a heading only counts the lines of a card, as Line 2 does."""
    return words(heading)[:1] == ["line"] and "".join(words(heading)[1:]).isdigit()


def is_switch(heading: str) -> bool:
    """Say whether a yes or no under this heading is about making the card, as Enabled is."""
    telling = (word for word in words(heading) if word not in ("card", "cards", "count"))
    return any(len(word) > 3 for word in telling) and says_only(heading, "switch")


def spaced(heading: str) -> str:
    """Return a heading with spaces where a programmer left them out, as in `bonus1_ManaCost`."""
    return " ".join(_GAPS.sub(" ", heading).split())
