"""Decides for each component how it gets onto sheets: packed, folded, split or on labels."""

from collections.abc import Sequence

from punchboard import limits
from punchboard.compose.pieces import Composed
from punchboard.compose.scene import Scene
from punchboard.compose.typeset.typesetter import Typesetter
from punchboard.define.colours import Colour
from punchboard.define.labels import LabelStock
from punchboard.define.print_options import PrintOptions
from punchboard.define.spec import Stock
from punchboard.impose.batches import backs_apart, batch_of
from punchboard.impose.labels import label_sheets
from punchboard.impose.packing import best_layout, packed
from punchboard.impose.posters import assembly_map, poster_sheets
from punchboard.impose.rooms import rooms
from punchboard.impose.sheets import Batch, Sheet
from punchboard.impose.splitting import split
from punchboard.problems import Invalid, Problems, located, quoted


def arrange(
    components: Sequence[Composed],
    options: PrintOptions,
    accent: Colour,
    typesetter: Typesetter,
    problems: Problems,
) -> tuple[list[Sheet], list[tuple[str, Scene]]]:
    """The sheets, and the assembly map of each component that had to be split."""
    batches = [batch for composed in components if (batch := _batch(composed, options))]
    shifted = options.backs != "fold" and any(batch.has_backs for batch in batches)
    by_stock: dict[Stock, list[Batch]] = {}
    on_labels: dict[LabelStock, list[Batch]] = {}
    posters, maps = [], []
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
            maps.append((component.name, assembly_map(batch, parts, accent, typesetter)))
            posters += poster_sheets(batch, parts, options, typesetter)
    sheets = [sheet for some in by_stock.values() for sheet in packed(some, options, shifted)]
    for stock, sharing in on_labels.items():
        sheets += label_sheets(stock, sharing, options.bleed, problems)
    return sheets + posters, maps


def _batch(composed: Composed, options: PrintOptions) -> Batch | None:
    batch, component = batch_of(composed, options.backs != "none"), composed.component
    # The other side of a sticker sheet is its backing paper.
    sticky = component.labels or component.stock == "label"
    return backs_apart(batch) if batch and sticky else batch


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
    component, room = batch.component, rooms(options, shifted)[-1].grown(-options.bleed).size
    flat = " when unfolded" if batch.size != component.size else ""
    smaller = "Let it hold fewer cards" if component.kind == "box" else "Give it a smaller size"
    board = "" if flat else ", or make it kind: board, which is printed in parts"
    return (
        f"{quoted(component.name)} is {batch.size}{flat}, and this paper has room for {room}. "
        f"{smaller}, or print on larger paper with --paper{board}."
    )
