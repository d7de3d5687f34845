"""Small model files to vary, and fuzzylite as a judge."""

import re
import subprocess

import numpy as np

from fuzzyloom.formats.imports import import_model

FIS = """[System]
Name='pump'
Type='mamdani'
Version=2.0
NumInputs=2
NumOutputs=1
NumRules=3
AndMethod='min'
OrMethod='max'
ImpMethod='min'
AggMethod='max'
DefuzzMethod='centroid'

[Input1]
Name='level'
Range=[0 7.5]
NumMFs=2
MF1='low':'trimf',[0 0 5]
MF2='high':'trapmf',[2.5 6 7.5 7.5]

[Input2]
Name='flow'
Range=[-1 1]
NumMFs=2
MF1='out':'trimf',[-2 -1 0.5]
MF2='in':'trimf',[-0.5 1 2]

[Output1]
Name='speed'
Range=[0 100]
NumMFs=2
MF1='slow':'trimf',[0 20 60]
MF2='fast':'trimf',[40 80 100]

[Rules]
1 1, 2 (1) : 1
2 2, 1 (0.5) : 2
-2 0, 2 (0.25) : 1
"""

FLL = """Engine: pump
InputVariable: level
  range: 0 7.5
  term: low Triangle 0 0 5
  term: high Trapezoid 2.5 6 7.5 7.5
InputVariable: flow
  range: -1 1
  term: out Triangle -2 -1 0.5
  term: in Triangle -0.5 1 2
OutputVariable: speed
  range: 0 100
  aggregation: Maximum
  defuzzifier: Centroid 20000
  default: 50
  term: slow Triangle 0 20 60
  term: fast Triangle 40 80 100
RuleBlock: main
  conjunction: Minimum
  disjunction: Maximum
  implication: Minimum
  activation: General
  rule: if level is low and flow is out then speed is fast
  rule: if level is high or flow is in then speed is slow with 0.5
  rule: if level is not high then speed is fast with 0.25
"""

FCL = """FUNCTION_BLOCK pump
VAR_INPUT
  level : REAL;
  flow : REAL;
END_VAR
VAR_OUTPUT
  speed : REAL;
END_VAR
FUZZIFY level
  TERM low := (0, 0) (0, 1) (5, 0);
  TERM high := TRAPE 2.5 6 7.5 7.5;
END_FUZZIFY
FUZZIFY flow
  TERM out := trian -2 -1 0.5;
  TERM in := (-0.5, 0) (1, 1) (2, 0);
END_FUZZIFY
DEFUZZIFY speed
  TERM slow := (0, 0) (20, 1) (60, 0);
  TERM fast := (40, 0) (80, 1) (100, 0);
  METHOD : COG;
  DEFAULT := 50;
END_DEFUZZIFY
RULEBLOCK main
  AND : MIN;
  ACT : MIN;
  ACCU : MAX;
  RULE 1 : IF level IS low AND flow IS out THEN speed IS fast;
  RULE 2 : IF level IS high OR flow IS in THEN speed IS slow WITH 0.5;
  RULE 3 : IF level IS NOT high THEN speed IS fast WITH 0.25;
END_RULEBLOCK
END_FUNCTION_BLOCK
"""
SAMPLES = {".fis": FIS, ".fll": FLL, ".fcl": FCL}
ROWS = np.random.default_rng(0).uniform([-1, -1.5], [9, 1.5], (40, 2)).round(3)


def written(folder, suffix, *changes, encoding="utf-8"):
    """The sample in that format, with each old text replaced by the new one that follows it."""
    text = SAMPLES[suffix]
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text, old
        text = text.replace(old, new)
    path = folder / f"pump{suffix}"
    path.write_bytes(text.encode(encoding))
    return path


def imported(*arguments, **options):
    """The system, and the notes on repairs as one text."""
    system, notes = import_model(written(*arguments, **options))
    return system, "\n".join(str(note) for note in notes if not note.kind.endswith("sampling"))


def by_fuzzylite(program, path, rows, outputs=1):
    def run(source, *options):
        command = [program, "-i", source, "-decimals", "15", *options]
        return subprocess.run(command, capture_output=True, check=True).stdout.decode(errors="replace")

    if path.suffix == ".fis":  # that format cannot say how finely to sample
        text = re.sub(r"(defuzzifier: \w+) 100\b", r"\1 5000", run(path, "-of", "fll"))
        (path := path.with_name("converted.fll")).write_text(text, encoding="utf-8")
    np.savetxt(data := path.with_name("rows.fld"), rows)
    text = run(path, "-of", "fld", "-d", data, "-dheader", "false", "-dinputs", "false")
    assert "error" not in text, text[:200]
    return np.array(text.split(), dtype=float).reshape(len(rows), outputs)
