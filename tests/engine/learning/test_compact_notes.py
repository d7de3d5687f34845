"""What the user is told about rows that the compact learner leaves out."""

import numpy as np
import pytest
from msgspec.structs import replace

from fuzzyloom.learning.methods import learn
from fuzzyloom.learning.scaling import left_out
from fuzzyloom.learning.settings import Method
from tests.engine.learning.tables import dataset_of, quick, wave


@pytest.mark.parametrize("method", [Method.COMPACT, Method.PLAIN, Method.AUTO])
def test_a_typing_error_is_named(method):
    x = np.random.default_rng(0).random((2, 120))
    y = 1 + 2.0 * (x[0] > 0.5)
    x[1][5] = 7500
    learned = learn(dataset_of(*x, y), replace(quick(max_rules=3), method=method))
    assert learned.candidates[learned.chosen].method in (Method.COMPACT, Method.PLAIN)
    assert [str(note) for note in learned.notes if note.kind == "wild-rows"] == [
        "“x1” holds 7500, far beyond its other values: it may be a typing error. "
        "Rows with such a number are left out of learning (1)."
    ]


def test_the_note_counts_rows_and_names_the_wildest_number_for_its_column():
    *x, y = wave()
    x[0] *= 1000
    x[0][5], x[1][5], y[9] = 90_000, 20, -800
    (note,) = left_out(dataset_of(*x, y))
    assert note.arguments == {"name": "x3", "value": -800, "count": 2}


def test_there_is_no_note_when_every_row_is_learned_from():
    assert not left_out(dataset_of(*wave()))
    x = np.random.default_rng(0).random((10, 40))
    np.fill_diagonal(x, 500)  # too many to be slips
    assert not left_out(dataset_of(*x))


@pytest.mark.parametrize("method", [Method.SVM_IF, Method.F_SVM])
def test_the_support_vector_methods_name_it_too(method):
    x = np.random.default_rng(0).random((2, 60))
    y = x[0] + x[1] ** 2
    y[5] = 1e5
    learned = learn(dataset_of(*x, y), replace(quick(max_rules=2), method=method))
    assert [note.kind for note in learned.notes].count("wild-rows") == 1
