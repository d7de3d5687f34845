"""The workbook, recalculated by LibreOffice."""

import io
import re
import subprocess
from itertools import accumulate
from zipfile import ZipFile

import numpy as np
import pytest
from msgspec.structs import replace
from python_calamine import CalamineWorkbook

from fuzzyloom.formats import workbook as export
from fuzzyloom.formats.project import Model
from fuzzyloom.formats.workbook import sheets
from fuzzyloom.formats.workbook.row import MOST_RULES, Row
from fuzzyloom.formats.workbook.sheets import FIRST_ROW, workbook
from fuzzyloom.inference.inputs import Flag, encode
from fuzzyloom.messages import UserError
from fuzzyloom.model.designs import greenhouse_fan
from fuzzyloom.model.rules import Condition, Formula, Rule, Term
from fuzzyloom.model.sets import FuzzySet, Shape
from fuzzyloom.model.system import FuzzySystem, TNorm
from fuzzyloom.model.variables import Defuzzifier, Variable
from tests.engine.formats import exporting
from tests.engine.formats.exporting import NAMES, as_typed, assert_agrees
from tests.strategies import rows_for

SHEET = "xl/worksheets/sheet1.xml"
REASONS = dict(zip(Flag, ("no rule fired", "is missing", "is out of range", "unseen category"), strict=True))


def cells(content, sheet="Predict"):
    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    return book.get_sheet_by_name(sheet, load_merged_cells=False).to_python(skip_empty_area=False)


def edited(content, pattern, replacement=b""):
    stream = io.BytesIO()
    with ZipFile(io.BytesIO(content)) as old, ZipFile(stream, "w") as new:
        for name in old.namelist():
            new.writestr(
                name, re.sub(pattern, replacement, old.read(name)) if name == SHEET else old.read(name)
            )
    return stream.getvalue()


def gaussian_rules(rules, inputs):
    """Each rule has its own word of every input, and a formula in all of them."""
    random = np.random.default_rng(1)
    variables = tuple(
        Variable(
            id=at,
            name=f"x{at}",
            low=0,
            high=1,
            fill=0.5,
            sets=tuple(FuzzySet(k, f"w{k}", Shape.GAUSSIAN, (random.random(), 0.3)) for k in range(rules)),
        )
        for at in range(inputs)
    )
    y = Variable(id=-1, name="y", low=-9, high=9, fill=0, defuzzifier=Defuzzifier.WEIGHTED_AVERAGE)
    terms = ([Term(v.id, random.normal(), random.random()) for v in variables] for _ in range(rules))
    made = (
        Rule(tuple(Condition(v.id, (k,)) for v in variables), (Formula(-1, 0.0, tuple(each)),))
        for k, each in enumerate(terms)
    )
    return Model(
        system=FuzzySystem(inputs=variables, outputs=(y,), rules=tuple(made), conjunction=TNorm.PRODUCT)
    )


@pytest.fixture(scope="module")
def books():
    """Each model with its cases and its workbook, by name."""
    models = [
        *exporting.learned().values(),
        *exporting.hand_made(),
        *exporting.drawn(8),
        gaussian_rules(260, 1),
    ]
    cases = {f"m{at}": (m, as_typed(m.system, rows_for(m.system, 6, at))) for at, m in enumerate(models)}
    labels = [*NAMES, " NHIỆT_ĐỘ ", "endvar", 2.0, "a", "*", "  "]
    cases["labels"] = exporting.awkwardly_named(), [[label, *[0.5] * len(NAMES)] for label in labels]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sheets, "_MOST_READY", 2)
        return {
            name: (model, typed, workbook(model, "=1+1", typed)) for name, (model, typed) in cases.items()
        }


@pytest.fixture(scope="module")
def recalculated(books, tool, tmp_path_factory):
    """Without their stored values, so that every answer is LibreOffice's own."""
    folder = tmp_path_factory.mktemp("workbooks")
    files = {name: content for name, (_, _, content) in books.items()}
    fan = workbook(Model(system=greenhouse_fan()), "fan", [[20.0, 62.0]])
    files["unfilled"] = edited(fan, rb'<c r="(?![ABC]6)[A-Z]+6".*?</c>')
    for name, content in files.items():
        (folder / f"{name}.xlsx").write_bytes(edited(content, rb"(?s)(?<=</f>)<v>.*?</v>"))
    command = [tool("soffice"), f"-env:UserInstallation={(folder / 'profile').as_uri()}", "--headless"]
    command += ["--convert-to", "xlsx", "--outdir", "done", *(f"{name}.xlsx" for name in files)]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return {name: (folder / "done" / f"{name}.xlsx").read_bytes() for name in files}


def check(model, typed, content):
    row, lines = Row(model), cells(content)[FIRST_ROW:]
    assert all(cell == "" for line in lines[len(typed) :] for cell in line[: row.first_working])
    used = [(case, line) for case, line in zip(typed, lines, strict=False) if set(case) != {None}]
    answers = [
        [
            None if cell == "" else listed(answer.output).index(cell.strip()) if answer.is_class else cell
            for answer, cell in zip(row.answers, line[len(case) :], strict=False)
        ]
        for case, line in used
    ]
    said = [line[row.flag_column] for _, line in used]
    flags = [sum(flag for flag, reason in REASONS.items() if reason in text) for text in said]
    assert_agrees(model, encode(row.inputs, [case for case, _ in used]), answers, flags)


def listed(variable):
    return [label.strip() for label in variable.categories]


def test_libreoffice_agrees(books, recalculated):
    for name, (model, typed, _) in books.items():
        check(model, typed, recalculated[name])


def test_stored_values_agree(books):
    for model, typed, content in books.values():
        check(model, typed, content)


def test_an_answer_filled_down_alone_says_so(recalculated):
    assert cells(recalculated["unfilled"])[FIRST_ROW][2] == "Fill down as far as the flags"


def test_names_are_text_and_stay_out_of_formulas(recalculated):
    lines = cells(recalculated["labels"])
    assert lines[0][0] == "=1+1"
    assert lines[FIRST_ROW - 2][1:4] == ["=1+1 (=1+1)", "{=1+1} ({=1+1})", "*/ x (*/ x)"]
    assert (
        "AND <script> is <script> THEN"
        in cells(recalculated["labels"], "Rules")[3 + NAMES.index("<script>")][1]
    )
    formulas = " ".join(Row(exporting.awkwardly_named()).formulas)
    assert set(re.findall(r'"([^"]*)"', formulas)) <= {"", " ", "_", "\xa0", ",", "."}


def test_the_stated_number_of_rules_fits_excels_limits():
    row = Row(gaussian_rules(MOST_RULES, 2))
    for formula in row.formulas + Row(gaussian_rules(3, 200)).formulas + Row(exporting.fans()[1]).formulas:
        assert len(formula) < 8192
        assert (
            max(accumulate(1 if mark == "(" else -1 for mark in re.findall("[()]", formula)), default=0) <= 64
        )
        assert not re.search(r"(,[^(),]*){255}", formula)


def test_too_many_rules_or_columns_are_refused(monkeypatch):
    fan = greenhouse_fan()
    with pytest.raises(UserError, match="at most 2,000 rules"):
        export.losses(Model(system=replace(fan, rules=fan.rules * 200)))
    monkeypatch.setattr("fuzzyloom.formats.workbook.row._COLUMNS", 20)
    with pytest.raises(UserError, match="columns of working"):
        export.losses(Model(system=fan))
