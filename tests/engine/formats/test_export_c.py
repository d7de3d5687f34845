"""The C export, compiled by gcc and run."""

import ctypes
import math
import subprocess

import numpy as np
import pytest

from fuzzyloom.formats.code import c
from fuzzyloom.formats.project import Model
from fuzzyloom.model.designs import greenhouse_fan
from tests.engine.formats import exporting
from tests.engine.formats.exporting import NAMES, assert_agrees
from tests.strategies import rows_for

STRICT = ("-std=c99", "-Wall", "-Wextra", "-Werror", "-pedantic")
# As on an Arduino Uno, where a double has 32 bits.
NARROW = b"#include <math.h>\n#define double float\n"
SKETCH = """
#include <avr/io.h>
#include <avr/sleep.h>
#include "model.h"
int main() {
    UCSR0B = 1 << TXEN0;
    for (const char *text = model_self_test() ? "failed\\n" : "passed\\n"; *text; UDR0 = *text++)
        loop_until_bit_is_set(UCSR0A, UDRE0);
    loop_until_bit_is_set(UCSR0A, TXC0);
    sleep_mode();  // with interrupts off, this ends the simulation
}
"""


@pytest.fixture
def gcc(tool, tmp_path):
    def compile(source, *options):
        (tmp_path / "model.c").write_bytes(source)
        command = [tool("gcc"), *STRICT, *options, "model.c", "-o", "model", "-lm"]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return tmp_path / "model"

    return compile


def library(gcc, models, before=b"", *options):
    """All in one file, as in a sketch that includes several."""
    source = b"".join(c.write(model, f"m{at}") for at, model in enumerate(models))
    return ctypes.CDLL(str(gcc(before + source, "-shared", "-fPIC", *options)))


def check(compiled, models, kind, lattice=True, at_least=0.0):
    for at, model in enumerate(models):
        rows = rows_for(model.system, 30, at, lattice).astype(kind)
        count = sum(1 + output.is_category for output in model.system.outputs) + 2 * bool(model.band)
        answers = np.zeros((len(rows), count), dtype=kind)
        flags = [
            compiled[f"m{at}_predict"](row.ctypes, out.ctypes) for row, out in zip(rows, answers, strict=True)
        ]
        assert_agrees(model, rows.astype(float), answers, flags, at_least)
        assert compiled[f"m{at}_self_test"]() == 0


def test_learned_hand_made_and_random_models(gcc):
    models = [*exporting.learned().values(), *exporting.hand_made(), *exporting.drawn(40)]
    check(library(gcc, models), models, np.float64)


def test_with_32_bits(gcc):
    models = [*exporting.learned().values(), *exporting.hand_made()]
    compiled = library(gcc, models, NARROW, "-fsingle-precision-constant")
    check(compiled, models, np.float32, lattice=False, at_least=1e-4)


def test_on_a_simulated_arduino_uno(tool, tmp_path):
    (tmp_path / "sketch.cpp").write_text(SKETCH)
    for model in (*exporting.learned().values(), *exporting.fans()[:3], exporting.narrow_gaussians()):
        (tmp_path / "model.h").write_bytes(c.write(model, "model"))
        build = [tool("avr-g++"), "-mmcu=atmega328p", "-Os", "-std=gnu++11", *STRICT[1:4], "sketch.cpp"]
        subprocess.run([*build, "-o", "sketch.elf"], cwd=tmp_path, check=True)
        run = [tool("simavr"), "-m", "atmega328p", "-f", "16000000", "sketch.elf"]
        done = subprocess.run(run, cwd=tmp_path, capture_output=True, timeout=120)
        assert b"passed" in done.stdout + done.stderr


def test_labels_go_in_and_come_out_intact(gcc):
    compiled = library(gcc, [exporting.awkwardly_named()])
    code, label = compiled.m0_code, compiled.m0_label
    code.restype, label.restype = ctypes.c_double, ctypes.c_char_p
    assert [label(0, ctypes.c_double(code(0, name.encode()))).decode() for name in NAMES] == NAMES
    assert code(0, " NHIỆT_ĐỘ\r\n".encode()) == NAMES.index("Nhiệt độ")
    assert code(0, b"endvar") == NAMES.index("END_VAR")
    assert code(0, b"in") == code(0, b"ints") == code(1, b"int") == -1
    assert math.isnan(code(0, b" ")) and math.isnan(code(0, None))


def test_the_self_test_passes_and_can_fail(gcc):
    source = c.write(Model(system=greenhouse_fan()), "2 fans */ é")
    assert subprocess.run([gcc(source, "-O2", "-DFUZZYLOOM_SELF_TEST")]).returncode == 0
    spoiled = source.replace(b"fmin(truth", b"fmax(truth")
    assert subprocess.run([gcc(spoiled, "-DFUZZYLOOM_SELF_TEST")]).returncode > 0
