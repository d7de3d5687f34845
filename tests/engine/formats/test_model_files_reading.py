import json

import numpy as np
import pytest
from click.testing import CliRunner
from numpy.testing import assert_allclose

from fuzzyloom import load
from fuzzyloom.cli import main
from fuzzyloom.formats.imports import import_model
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.inference.type2 import lower_grade
from fuzzyloom.messages import UserError
from fuzzyloom.model.sets import Shape
from fuzzyloom.model.system import Kind
from tests.engine.formats.model_files import ROWS, SAMPLES, by_fuzzylite, imported, written
from tests.literal.inference import membership

FIRST_RULE = "level is low and flow is out"
PRODUCTS = ("conjunction: Minimum", "conjunction: AlgebraicProduct")
SUMMED = ("aggregation: Maximum", "aggregation: UnboundedSum")
SUGENO = ("Centroid 20000", "WeightedAverage", "Triangle 0 20 60", "Constant -20")
SUGENO += ("Triangle 40 80 100", "Linear 2 -3 130")


def answers(system, rows=ROWS):
    return Predictor(system).predict(rows)


def test_the_three_formats_give_one_model(tmp_path):
    systems = [imported(tmp_path, suffix) for suffix in SAMPLES]
    for system, notes in systems:
        assert (system.rules, notes) == (systems[0][0].rules, "")
        assert [v.sets for v in system.variables] == [v.sets for v in systems[0][0].variables]
        # Only "NOT high" fires at -1, so the answer is the centre of "fast" cut at a quarter.
        assert answers(system, [[-1, -0.9]]) == pytest.approx(71.19048)


@pytest.mark.parametrize(
    "changes",
    [
        *(("Triangle 0 0 5", shape) for shape in [
            "Ramp 5 1", "Ramp 1 5", "Rectangle 1 4", "Triangle 0 2 5 0.6", "Trapezoid -inf -inf 1 4",
            "Discrete 0 0.2 2 1 3 0.1 5 0.7", "Gaussian 2 -1.5", "Gaussian 2 1.5 0.5", "Bell 2 1.5 3",
            "Sigmoid 3 -2", "SShape 1 4", "ZShape 1 4", "PiShape 0 1 2 5", "PiShape 0 3 2 5", "Cosine 2 5",
            "GaussianProduct 1 0.5 2 1.5", "GaussianProduct 3 1 2 1.5", "SigmoidProduct 1 3 -2 4",
            "SigmoidDifference 1 3 2 4", "Spike 2 9", "Binary 2 inf", "Binary 2 -inf",
        ]),
        *(("Triangle 40 80 100", shape) for shape in [
            "Ramp 40 80", "Discrete 10 0.5 40 0 80 0.8 90 0", "PiShape 40 60 70 100",
            "Triangle 40 80 100 0.3",
        ]),
        *((FIRST_RULE, rule) for rule in [
            "level is very low and flow is not somewhat out", "level is extremely low or flow is seldom in",
            "level is very very low", "level is very not low", "level is any and flow is out",
            "level is low and flow is out or level is high",
            "(level is low or level is high) and flow is out",
            "level is low and level is not high", "((level is low)) and (flow is out or (flow is in))",
        ]),
        (*PRODUCTS, FIRST_RULE, "(level is low or level is high) and (flow is out or flow is in)"),
        (*SUMMED, FIRST_RULE, "(level is low or level is high) and flow is out"),
        (*SUGENO, "disjunction: Maximum", "disjunction: BoundedSum", "and flow is out", "or level is high"),
        (*SUGENO, FIRST_RULE, "level is low and level is high"),
        ("then speed is slow", "then speed is slow and speed is fast"),
        ("range: 0 7.5", "range: 1 7\n  lock-range: true"),
        ("range: 0 7.5", "range: 1 4", "Triangle 0 0 5", "Ramp 5 0"),
        ("Triangle 0 0 5", "Ramp 5 0", "Trapezoid 2.5 6 7.5 7.5", "Ramp 2.5 6"),
        ("default: 50", "default: nan", "level is not high", "level is low"),
        *((SUMMED[0], f"aggregation: {name}Sum") for name in ["Bounded", "Normalized", "Algebraic"]),
        *(("Centroid", name) for name in ["SmallestOfMaximum", "LargestOfMaximum"]),
        SUGENO,
        (*SUGENO, "default: 50", "default: 50\n  lock-range: true"),
        (*SUGENO, "WeightedAverage", "WeightedSum"),
        (*SUGENO, "Linear 2 -3 130", "Function 2*(level - 1) + flow/4 - 3"),
    ],
    ids=lambda changes: changes[-1],
)  # fmt: skip
def test_fll_means_what_it_means_to_fuzzylite(tool, tmp_path, changes):
    path = written(tmp_path, ".fll", *changes)
    wanted = by_fuzzylite(tool("fuzzylite"), path, ROWS)[:, 0]
    assert_allclose(load(path).predict(ROWS), wanted, atol=0.01)


@pytest.mark.parametrize(
    "changes",
    [
        *(("'trimf',[0 0 5]", shape) for shape in [
            "'gaussmf',[1.5 2]", "'gbellmf',[1.5 3 2]", "'sigmf',[-2 3]", "'smf',[1 4]", "'zmf',[1 4]",
            "'pimf',[0 1 2 5]", "'gauss2mf',[0.5 1 1.5 2]", "'dsigmf',[3 1 2 4]", "'psigmf',[3 1 -2 4]",
            "'rampmf',[4 1]", "'discretemf',[0 1 2 0.3 4 0]",
        ]),
        ("1 1, 2", "1.2 -1.05, 2"),
        ("'min'", "'prod'", "OrMethod='max'", "OrMethod='probor'", "AggMethod='max'", "AggMethod='sum'"),
    ],
    ids=lambda changes: changes[-1],
)  # fmt: skip
def test_fis_means_what_it_means_to_fuzzylite(tool, tmp_path, changes):
    path = written(tmp_path, ".fis", *changes)
    wanted = by_fuzzylite(tool("fuzzylite"), path, ROWS)[:, 0]
    assert_allclose(load(path).predict(ROWS), np.nan_to_num(wanted, nan=50), atol=0.01)


@pytest.mark.parametrize(
    ("suffix", "changes", "note"),
    [
        (".fis", ("NumRules=3", "NumRules=9"), "Line 7: It says NumRules=9, but there are 3."),
        (".fis", ("[Input2]", "[Input1]"), "Line 21: This section was read as [Input2]."),
        (".fis", ("'in'", "''"), "Line 26: A name was missing, and is now “mf2”."),
        (".fis", ("'in'", "'out'"), "now “out 2”"),
        (".fis", ("'flow'", "'level'"), "now “level 2”"),
        (".fis", ("[0 20 60]", "[60 20 0]"), "out of order, and are now 0, 20, 60"),
        (".fis", ("[0 100]", "[100 0]"), "is now 0 to 100"),
        (".fis", ("[0 20 60]", "[0 20 60 0]"), ""),
        (".fis", ("[2.5 6 7.5 7.5]", "[2.5, 6, 7.5, 7.5]", "[0 20 60]", "[0,20,60]"), ""),
        (".fis", ("[Rules]", "[Rules]\n% comment\n1 1, 0 (1) : 1", "Rules=3", "Rules=4"), "was left out"),
        (".fis", ("\n", " \r\n", "=", " = "), ""),
        (".fis", (".", ","), "read as decimal points"),
        (".fll", (".", ","), "read as decimal points"),
        (".fcl", (".", ","), "read as decimal points"),
        (".fll", ("aggregation", "accumulation", "activation: General", "", "implication", "activation"), ""),
        (".fll", ("default: 50", "default: 50 # half\n  lock-previous: true"), "no longer keeps"),
        (".fll", ("default: 50", "default: 50\n  colour: red"), "Line 15: “colour: red” is not understood"),
        (".fll", ("low", "very", "out", "is", "high", "-2", "fast", "and", " in", " then"), ""),
        (".fll", ("Variable: flow", "Variable: de\u0301bit", "flow", "d\u00e9bit"), ""),
        (".fcl", (";", "", "IF", "if", "THEN speed", "Then\n  SPEED"), ""),
        (".fcl", ("\n", " ", "level", "range", "slow", "default"), ""),
        (".fcl", ("END_VAR", "(* RULE 9 :\n *) END_VAR // TERM\n/* x */"), ""),
        (".fcl", ("METHOD", "(* RANGE := (0 .. 1); *) METHOD"), ""),
        (".fcl", ("level : REAL;", "level : REAL; (* RANGE(0 .. 9) *)"), ""),
        (".fcl", ("level IS high OR flow IS in", "NOT (level IS NOT high AND NOT flow IS in)"), ""),
        (".fcl", ("(0, 0) (20, 1) (60, 0)", "(20, 1), (0, 0), (60, 0)"), "put in order"),
        (".fcl", ("END_FUNCTION_BLOCK", "END_FUNCTION_BLOCK FUNCTION_BLOCK other"), "Only the first"),
    ],
)
def test_a_quirk_changes_no_answer_and_any_repair_is_listed(tmp_path, suffix, changes, note):
    wanted = answers(imported(tmp_path, suffix)[0])
    system, notes = imported(tmp_path, suffix, *changes)
    assert note in notes if note else not notes
    assert_allclose(answers(system), wanted)


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Sıcaklık (°C), x='1'", "utf-8"),
        ("Nhiệt độ", "utf-16"),
        ("flow rate", "utf-8-sig"),
        ("Температура воды", "cp1251"),
    ],
)
def test_names_arrive_intact(tmp_path, name, encoding):
    system, _ = imported(tmp_path, ".fis", "level", name, "'low'", f"'{name}'", encoding=encoding)
    assert system.inputs[0].name == system.inputs[0].sets[0].label == name


@pytest.mark.parametrize(
    ("suffix", "changes", "message"),
    [
        (".fis", ("NumInputs=2", "NumInputs=3"), "line 5: The section [Input3] is missing."),
        (".fis", ("[System]", ""), "line 14: “[Input1]” was not expected"),
        (".fis", ("NumInputs", "Ninputs"), "line 5: This is a file of FisPro"),
        (".fis", ("AndMethod='min'", "AndMethod='mine'"), "line 8: It uses “mine”"),
        (".fis", ("'trapmf'", "'mymf'"), "line 19: It uses “mymf”"),
        (".fis", ("[0 0 5]", "[0 five 5]"), "line 18: “five” is not a number."),
        (".fis", ("[0 0 5]", "[0 5]"), "line 18: It has 2 numbers, and needs 3."),
        (".fis", ("2 2, 1", "2 3, 1"), "line 37: “flow” has no word “3”."),
        (".fis", ("(0.5)", "(5)"), "line 37: A rule's weight"),
        (".fll", ("General", "Highest 2"), "line 21: It uses “activation: Highest 2”"),
        (".fll", ("rule: if level is not", "rul: if level is not"), "line 24: “rul: if"),
        (".fll", ("flow is out", "wind is out"), "line 22: “wind” is not an input."),
        (".fll", (*SUMMED, "flow is out", "(flow is out or level is high)"), "line 22: This rule mixes AND"),
        (".fll", (*PRODUCTS, "flow is out", "level is high"), "line 22: This rule mixes AND"),
        (".fll", (FIRST_RULE, "(" * 51 + FIRST_RULE + ")" * 51), "line 22: Brackets can go at most 50 deep."),
        (".fll", (FIRST_RULE, " and ".join(["(level is low or flow is in)"] * 40)), "at most 100,000 rules"),
        (
            ".fll",
            (*SUGENO, "Linear 2 -3 130", "Function level * flow"),
            "line 16: “level * flow” is not a sum",
        ),
        (".fll", (*SUGENO, "Linear 2 -3 130", "Function __import__('os')"), "is not a sum"),
        (
            ".fll",
            (*SUGENO[:2], "Triangle 0 20 60", "Ramp 9 0", "Triangle 40 80 100", "Ramp 0 9"),
            "Tsukamoto",
        ),
        (
            ".fll",
            (
                "  rule: if level is not",
                "RuleBlock:\n  implication: AlgebraicProduct\n  rule: if level is not",
            ),
            "line 25: Some rules use “AlgebraicProduct” where others use “minimum”.",
        ),
        (".fcl", ("AND : MIN", "AND : BDIF"), "line 24: It uses “BDIF”"),
        (".fcl", ("(80, 1)", "(80, 2)"), "line 19: “fast” needs two or more points"),
        (".fcl", ("FUZZIFY flow", "FUZZIFY wind"), "line 13: “wind” is not an input."),
        (".fcl", ("RULE 2 :", "RULES 2 :"), "line 28: “RULES 2"),
    ],
)
def test_a_refusal_names_the_cause_and_the_line(tmp_path, suffix, changes, message):
    with pytest.raises(UserError) as refusal:
        imported(tmp_path, suffix, *changes)
    assert str(refusal.value).startswith(f"“pump{suffix}”, line ")
    assert message in str(refusal.value)


def test_limits(tmp_path):
    assert imported(tmp_path, ".fll", FIRST_RULE, "(" * 50 + FIRST_RULE + ")" * 50)[1] == ""
    with pytest.raises(UserError, match="at most 100,000 rules"):
        imported(tmp_path, ".fis", "[Rules]\n", "[Rules]\n" + "1 1, 1 (1) : 1\n" * 100_000)
    with pytest.raises(UserError, match="more than 1,000,000 lines"):
        imported(tmp_path, ".fcl", "END_FUNCTION_BLOCK", "\n" * 1_000_000)
    with pytest.raises(UserError, match="at most 20,000 numbers"):
        imported(tmp_path, ".fll", "Triangle 0 0 5", "Discrete" + " 0" * 30_000)
    with (tmp_path / "large.fll").open("wb") as stream:
        stream.truncate(51 << 20)
    with pytest.raises(UserError, match="larger than 50 MB"):
        load(tmp_path / "large.fll")


def test_not_in_a_conclusion_turns_the_word_upside_down(tmp_path):
    system, notes = imported(tmp_path, ".fis", "-2 0, 2 (0.25)", "-2 0, -2 (1)")
    assert "“speed” was given the word “not fast”" in notes
    # The range has area 100 about 50, and "fast" takes away 30 about 220/3.
    assert answers(system, [[-1, -0.9]]) == pytest.approx((5000 - 2200) / 70)


def test_a_list_of_points_stays_level_beyond_its_ends(tmp_path):
    changes = "(0, 0) (0, 1) (5, 0)", "(1, 1) (5, 0)", "TRAPE 2.5 6 7.5 7.5", "(2.5, 0) (6, 1)"
    system, _ = imported(tmp_path, ".fcl", *changes)
    assert {word.shape for word in system.inputs[0].sets} == {Shape.TRIANGLE}
    assert_allclose(answers(system, [[-99, -0.9], [99, -0.9]]), answers(system, [[1, -0.9], [6, -0.9]]))


@pytest.mark.parametrize(
    ("term", "value"),
    [("gauss 1 2", np.exp(-0.5)), ("gbell 1 2 1", 1 / 17), ("sigm 2 3", 0.5), ("3", 1), ("(3, 0.4)", 0.4)],
)
def test_jfuzzylogic_shapes(tmp_path, term, value):
    system, _ = imported(tmp_path, ".fcl", "TRAPE 2.5 6 7.5 7.5", term)
    assert membership(system.inputs[0].sets[1], 3.0) == pytest.approx(value)


@pytest.mark.parametrize(("joined", "fast"), [("MAX", 0.8), ("NSUM", 0.8 + 0.25)])
def test_single_values_are_joined_as_the_file_says(tmp_path, joined, fast):
    changes = "(0, 0) (20, 1) (60, 0)", "20", "(40, 0) (80, 1) (100, 0)", "80", "COG", "COGS"
    system, _ = imported(tmp_path, ".fcl", *changes, "MAX", joined, "OR flow IS in", "OR flow IS out")
    assert answers(system, [[1, -1]]) == pytest.approx((80 * fast + 20 * 0.5) / (fast + 0.5))


def test_type_2_sets_keep_their_lower_scale_and_lag(tmp_path):
    changes = "'centroid'", "'centroid'\nTypeReductionMethod='ekm'", "[0 20 60]", "[0 20 60],[0.8],[0.25 0.5]"
    system, _ = imported(tmp_path, ".fis", *changes)
    assert system.kind is Kind.INTERVAL
    assert_allclose(lower_grade(system.outputs[0].sets[0], np.array([5, 12.5, 20, 40.0])), [0, 0.4, 0.8, 0])


def test_commands_take_a_model_file_and_list_its_repairs(tmp_path, write_csv, caplog):
    path = written(tmp_path, ".fis", "NumRules=3", "NumRules=4")
    data = write_csv("rows.csv", flow=[-0.9], level=[1.0])

    def run(*arguments):
        result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
        assert (result.exit_code, result.stderr.count("It says NumRules=4")) == (0, 1), result.output
        return result

    assert run("rules", path).stdout.startswith("IF level is low AND flow is out THEN speed is fast")
    assert "findings" in run("check", path, "--json").stdout
    run("export", path, "-o", tmp_path / "pump.fll")
    exact, sampled = run("predict", path, data), run("predict", path, data, "--like-matlab")
    assert "101 points" in exact.stderr
    assert "101 points" not in sampled.stderr
    y = np.linspace(0, 100, 101)
    heights = np.minimum(np.interp(y, [40, 80, 100], [0, 1, 0]), 0.8)
    assert float(sampled.stdout.splitlines()[1].split(",")[2]) == pytest.approx(heights @ y / heights.sum())
    assert load(path, like_matlab=True).system.like_matlab
    assert "It says NumRules=4" in caplog.text


def test_files_that_people_wrote(shared):
    folder = shared / "models"
    expected, opened = json.loads((folder / "expected.json").read_text()), {}
    for path in folder.glob("f*/*"):
        try:
            opened[f"{path.parent.name}/{path.name}"] = import_model(path)[0]
        except UserError as error:
            assert error.message.kind in ("other-format", "unsupported"), error
    assert len(opened) >= 52
    for name, case in expected.items():
        found = Predictor(opened[name]).run(np.array(case["inputs"])).values
        assert (np.abs(found - case["outputs"]) <= 2e-4 * np.array(case["output_span"])).all(), name
