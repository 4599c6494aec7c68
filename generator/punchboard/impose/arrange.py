"""Decides for each component how it gets onto sheets: packed, folded, split or on labels."""

from collections.abc import Collection, Mapping, Sequence

from msgspec import Struct, structs

from punchboard import limits
from punchboard.compose.pieces import Composed
from punchboard.define.labels import LabelStock
from punchboard.define.print_options import PrintOptions
from punchboard.define.spec import Stock
from punchboard.impose.batches import backs_apart, batch_of
from punchboard.impose.labels import label_sheets
from punchboard.impose.packing import best_layout, packed
from punchboard.impose.printable_area import printable_areas
from punchboard.impose.sheets import Batch, Part, Sheet
from punchboard.impose.splitting import part_sheets, split
from punchboard.problems import Invalid, Problems, located, quoted

Splits = list[tuple[Batch, tuple[Part, ...]]]
"""Each component that is larger than the paper, with the parts that it is printed in."""


class Imposition(Struct, frozen=True):
    sheets: list[Sheet]
    split: Splits

    def with_parts(self, parts: Mapping[str, Collection[int]]) -> "Imposition":
        """Keep only those parts of the split pieces that have these ids."""

        def is_wanted(sheet: Sheet) -> bool:
            numbers = parts.get(sheet.blocks[0].placed[0].item.piece)
            return not (sheet.part and numbers) or sheet.part.number in numbers

        return Imposition(list(filter(is_wanted, self.sheets)), self.split)


def impose(components: Sequence[Composed], options: PrintOptions, problems: Problems) -> Imposition:
    """Place every piece. A component that cannot be placed is left out, with an error."""
    batches = [batch for composed in components if (batch := _batch(composed, options))]
    # Backs alone go behind fronts that were laid out with no backs to allow for.
    shifted = options.backs.startswith("duplex") and any(batch.has_backs for batch in batches)
    by_stock: dict[Stock, list[Batch]] = {}
    on_labels: dict[LabelStock, list[Batch]] = {}
    in_parts, splits = [], []
    for whole in batches:
        component = whole.component
        if component.labels:
            on_labels.setdefault(component.labels, []).append(whole)
            continue
        batch = _foldable(whole, options, problems)
        if best_layout(batch, options, shifted):
            by_stock.setdefault(component.stock, []).append(batch)
            continue
        with problems.collecting(), located(component.at):
            if component.kind not in ("board", "mat"):
                raise Invalid(_too_large(batch, options, shifted), "too-large")
            parts = split(batch.items[0].scene, options, shifted)
            if len(parts) * len(batch.items) > limits.PIECES:
                message = f"This makes more than {limits.PIECES:,} sheets. Lower its quantity."
                raise Invalid(message, "limit")
            splits.append((batch, parts))
            in_parts += part_sheets(batch, parts, options)
    sheets = [sheet for some in by_stock.values() for sheet in packed(some, options, shifted)]
    for stock, sharing in on_labels.items():
        sheets += label_sheets(stock, sharing, options.bleed, problems)
    return Imposition(sheets + in_parts, splits)


def _batch(composed: Composed, options: PrintOptions) -> Batch | None:
    batch, component = batch_of(composed, options.backs != "none"), composed.component
    # The other side of a sticker sheet is its backing paper.
    sticky = component.labels or component.stock == "label"
    if not (batch and sticky):
        return batch
    batch = backs_apart(batch)
    items = tuple(item for item in batch.items if item.face == "back" or not options.backs_only)
    return structs.replace(batch, items=items) if items else None


def _foldable(batch: Batch, options: PrintOptions, problems: Problems) -> Batch:
    if options.backs != "fold" or not batch.has_backs or best_layout(batch, options, False):
        return batch
    message = (
        f"{quoted(batch.component.name)} is too large to fold on this paper, so its backs are "
        "printed apart. Glue them on, or use larger paper."
    )
    problems.warn("cannot-fold", batch.component.at, message)
    return backs_apart(batch)


def _too_large(batch: Batch, options: PrintOptions, shifted: bool) -> str:
    component = batch.component
    room = printable_areas(options, shifted)[-1].grown(-options.bleed).size
    flat = " when unfolded" if batch.size != component.size else ""
    smaller = "Let it hold fewer cards" if component.kind == "box" else "Give it a smaller size"
    board = "" if flat else ", or make it kind: board, which is printed in parts"
    return (
        f"{quoted(component.name)} is {batch.size}{flat}, and this paper has room for {room}. "
        f"{smaller}, or print on larger paper with --paper{board}."
    )
