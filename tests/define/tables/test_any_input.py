"""Whatever a table holds, the answer is cards or a problem."""

import csv
import io
import zipfile
from contextlib import suppress
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from punchboard.define.tables.grid import ReadingLog
from punchboard.define.tables.number_formats import shown_number
from punchboard.define.tables.sources import read_grid
from punchboard.define.tables.table import TableOptions
from punchboard.define.tables.tabulate import tabulate
from punchboard.problems import BuildError, Problems
from tests.define.tables.test_workbooks import zipped

INPUTS = Path(__file__).parents[2] / "inputs"
WORKBOOKS = ["numbers.xlsx", "shown.ods", "shown.xls"] + [
    file.name for start in ("edited.", "pictures-") for file in sorted(INPUTS.glob(f"{start}*"))
]
PIECES = [*',;\t|"\n\r\\ =é²٣\0', "Name", "Qty", "Total", "sep=", "1", "x2", "#", "1,5"]


def read(content, **options):
    notes = ReadingLog("cards", Problems(), bare=True)
    return tabulate(
        read_grid(content, TableOptions(**options), notes), TableOptions(**options), notes
    )


def assert_answered(content, **options):
    try:
        table = read(content, **options)
    except BuildError as failure:
        assert all(problem.message and problem.file == "cards" for problem in failure.problems)
    else:
        assert all(tuple(row.cells) == table.columns and row.count >= 0 for row in table.rows)


@settings(max_examples=300)
@given(st.binary() | st.lists(st.sampled_from(PIECES)).map("".join).map(str.encode), st.booleans())
def test_any_bytes_give_a_table_or_a_problem(content, no_header):
    assert_answered(content, no_header=no_header)


@given(
    st.lists(st.lists(st.text('ab,;"\n\t|é 1'), min_size=2, max_size=2), min_size=1),
    st.sampled_from(",;\t|"),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_what_a_program_writes_is_read_back_cell_for_cell(rows, separator, encoding):
    rows, file = [[f"x{name}", effect] for name, effect in rows], io.StringIO()
    csv.writer(file, delimiter=separator).writerows([["Name", "Effect"], *rows])
    found = [list(row.cells.values()) for row in read(file.getvalue().encode(encoding)).rows]
    assert found == [[cell.strip() for cell in row] for row in rows]


def damaged(content, data):
    content = bytearray(content)
    for _ in range(data.draw(st.integers(1, 4))):
        content[data.draw(st.integers(0, len(content) - 1))] = data.draw(
            st.sampled_from(b"09A-\0\xff")
        )
    return bytes(content)


@settings(max_examples=300)
@given(st.sampled_from(WORKBOOKS), st.data())
def test_a_damaged_workbook_gives_a_table_or_a_problem(name, data):
    content = (INPUTS / name).read_bytes()
    assert_answered(damaged(content, data))
    with suppress(zipfile.BadZipFile), zipfile.ZipFile(io.BytesIO(content)) as package:
        parts = {part: package.read(part) for part in package.namelist()}
        part = data.draw(st.sampled_from([p for p in parts if p.startswith(("xl/", "content"))]))
        assert_answered(zipped({**parts, part: damaged(parts[part], data)}))


@settings(max_examples=400)
@given(
    st.floats(), st.lists(st.sampled_from([*'0#?.,%/;"\\ 8@ymdhs', "E+", "[h]", "[<1]", "AM/PM"]))
)
def test_any_number_under_any_format_is_shown(value, code):
    assert isinstance(shown_number(value, "".join(code)), str)
