"""A deck under seeded random edits. Each card has a serial number that no file ever holds."""

import itertools
import random
from dataclasses import dataclass, replace

from tests.support.printed import write_game

COLOURS = ("Red", "Blue", "Green")
_WORDS = (
    "draw discard gain lose move take give steal one two three each any your their coin card "
    "ship crew port cargo storm tide rival turn round hand deck then unless after before"
)
_GAME = """\
name: Fleet
components:
  {component}:
    data: deck.csv
    front:
      - {{text: $name $colour ${heading}, box: [{margin}, 5, 50, 10], size: 8}}
      - {{text: $text, box: [5, 20, 50, 40], size: 8}}
tracker: {{player: {{coins: 0}}}}
"""


@dataclass(frozen=True)
class Card:
    name: str
    colour: str
    cost: int
    text: str
    qty: int

    @property
    def cells(self):
        return self.name, self.colour, str(self.cost), self.text, str(self.qty)

    @property
    def printed(self):
        return " ".join(self.cells[:4])


class EditedDeck:
    """`cards` is by serial number, in the order of the rows. Many cards share a name."""

    def __init__(self, seed, size=9):
        self.random, self._numbers = random.Random(seed), itertools.count()
        self.component, self.heading, self.margin = "cards", "cost", 5
        self.cards, self._untouched, self._targets = {}, [], set()
        for _ in range(size):
            self._untouched = list(self.cards)
            self._insert()

    @property
    def columns(self):
        return "name", "colour", self.heading, "text", "qty"

    def looks(self):
        return {serial: (card.printed, self.margin) for serial, card in self.cards.items()}

    def serial_of(self, cells):
        [serial] = [serial for serial, card in self.cards.items() if card.cells == tuple(cells)]
        return serial

    def save(self, folder):
        rows = [self.columns, *(card.cells for card in self.cards.values())]
        files = {
            "deck.csv": "".join(f"{','.join(row)}\n" for row in rows),
            "game.yaml": _GAME.format(**vars(self)),
        }
        return write_game(folder, None, files)

    def edit(self):
        """Make up to five edits, as between two saves. No card is edited twice."""
        self._untouched = self.random.sample(list(self.cards), len(self.cards))
        targets = [self._untouched.pop() for _ in range(min(5, len(self.cards) - 2))]
        self._targets = {self.cards[serial].cells[:2] for serial in targets}
        on_a_card = [self._delete, self._rename, self._reword, *[self._change_value] * 2]
        on_the_deck = [self._insert, self._insert, self._sort, self._change_game]
        for _ in range(self.random.randint(1, 5)):
            if targets and self.random.random() < 0.6:
                self.random.choice(on_a_card)(targets.pop())
            else:
                self.random.choice(on_the_deck)()

    def _name(self):
        if self._untouched and self.random.random() < 0.5:
            return self.cards[self.random.choice(self._untouched)].name
        return "".join(self.random.choices("bdgklmnprstv", k=6)).title()

    def _insert(self):
        text = " ".join(self.random.sample(_WORDS.split(), 7))
        colour, cost = self.random.choice(COLOURS), self.random.randint(1, 3)
        # Nobody could tell a card that differs from a deleted one in its text alone from an edit.
        while ((name := self._name()), colour) in self._targets:
            pass
        new = next(self._numbers), Card(name, colour, cost, text, self.random.randint(1, 2))
        cards = list(self.cards.items())
        cards.insert(self.random.randint(0, len(cards)), new)
        self.cards = dict(cards)

    def _sort(self):
        column = self.random.randrange(4)
        self.cards = dict(sorted(self.cards.items(), key=lambda item: item[1].cells[column]))

    def _delete(self, serial):
        del self.cards[serial]

    def _rename(self, serial):
        self.cards[serial] = replace(self.cards[serial], name=self._name())

    def _reword(self, serial):
        words = self.cards[serial].text.split()
        words[self.random.randrange(7)] = self.random.choice(_WORDS.split())
        self.cards[serial] = replace(self.cards[serial], text=" ".join(words))

    def _change_value(self, serial):
        column, values = self.random.choice(
            [("colour", COLOURS), ("cost", range(6)), ("qty", (1, 2, 3))]
        )
        self.cards[serial] = replace(self.cards[serial], **{column: self.random.choice(values)})

    def _change_game(self):
        match self.random.randrange(3):
            case 0:
                self.component = f"deck{next(self._numbers)}"
            case 1:
                self.heading = "price" if self.heading == "cost" else "cost"
            case 2:
                self.margin = 11 - self.margin
