"""A TrueType font with just the glyphs that are used, from a font of any kind."""

import io

import uharfbuzz as hb

from punchboard.compose.typeset.typeface import Typeface

# A PDF places every glyph itself, so it needs the outlines and their measures alone.
_NEEDED = {"cmap", "glyf", "head", "hhea", "hmtx", "loca", "maxp", "name", "OS/2", "post"}
_HINTS = {"cvt ", "fpgm", "prep"}  # Some Chinese fonts assemble their strokes with these.
_VARIATIONS = {"avar", "cvar", "fvar", "gvar", "HVAR", "MVAR"}
_REDRAWN_EM = 4000


def subset(typeface: Typeface, glyphs: list[int]) -> tuple[bytes, dict[int, int]]:
    """The font's file, and each glyph's number in it."""
    wanted = sorted({0, *glyphs})
    if "glyf" in typeface.face.table_tags:
        try:
            return _cut_down(typeface, wanted)
        except (RuntimeError, KeyError):
            pass  # A font too odd to cut down can still be drawn.
    return _redrawn(typeface, wanted), {glyph: number for number, glyph in enumerate(wanted)}


def _cut_down(typeface: Typeface, glyphs: list[int]) -> tuple[bytes, dict[int, int]]:
    face, order = typeface.face, hb.SubsetInput()
    order.glyph_set.update(glyphs)
    order.flags = hb.SubsetFlags.NOTDEF_OUTLINE | hb.SubsetFlags.SET_OVERLAPS_FLAG
    for tag in set(face.table_tags) - _NEEDED - _HINTS - _VARIATIONS:
        order.drop_table_tag_set.add(int.from_bytes(tag.encode()))
    for axis in face.axis_infos:
        order.pin_axis_location(face, axis.tag, typeface.axes.get(axis.tag, axis.default_value))
    plan = hb.SubsetPlan(face, order)
    renumbered = plan.old_to_new_glyph_mapping
    return bytes(plan.execute().blob.data), {glyph: renumbered[glyph] for glyph in glyphs}


def _redrawn(typeface: Typeface, glyphs: list[int]) -> bytes:
    """PostScript curves as TrueType's, since only there can several texts share one glyph."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.transformPen import TransformPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    scale, drawn, advances = _REDRAWN_EM / typeface.em, {}, {}
    for glyph in glyphs:
        name, pen = f"g{glyph}" if glyph else ".notdef", TTGlyphPen(None)
        curves = Cu2QuPen(pen, max_err=1, reverse_direction=True)
        typeface.draw_glyph(glyph, TransformPen(curves, (scale, 0, 0, scale, 0, 0)))
        drawn[name] = pen.glyph()
        advances[name] = round(typeface.font.get_glyph_h_advance(glyph) * scale)
    builder = FontBuilder(_REDRAWN_EM, isTTF=True)
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(list(drawn))
    builder.setupCharacterMap({})
    builder.setupGlyf(drawn)
    builder.setupHorizontalMetrics(
        {name: (advances[name], getattr(glyph, "xMin", 0)) for name, glyph in drawn.items()}
    )
    builder.setupHorizontalHeader(ascent=_REDRAWN_EM, descent=-_REDRAWN_EM // 4)
    builder.setupPost(keepGlyphNames=False)
    builder.save(file := io.BytesIO())
    return file.getvalue()
