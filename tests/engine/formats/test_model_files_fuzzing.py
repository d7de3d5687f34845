"""Whatever a file holds, it opens as a model that runs, or is refused with a message."""

import re

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fuzzyloom.formats.imports import import_model
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.messages import UserError
from tests.engine.formats.model_files import SAMPLES

TOKEN = re.compile(r"-?[\d.]+|\w+|\s+|.")
AWKWARD = """
nan inf -inf 1e308 -1e308 5e-324 1e999 99999999999999999999 1,5 0.99 1.3 ² ٣ {0} {line} (* *) /* # .. any
very seldom not linear constant Linear Constant Function FUNCTION gaussmf gauss2mf dsigmf pimf gbellmf
Discrete Ramp Cosine Spike Bell Sigmoid PiShape SigmoidProduct wtsum wtaver sugeno COGS RANGE NC
"""
PIECES = st.sampled_from(
    sorted({token for text in SAMPLES.values() for token in TOKEN.findall(text)})
    + AWKWARD.split()
    + [
        "",
        "\0",
        "\nTypeReductionMethod='ekm'\n",
        '\n# Fuzzyloom: {"variable":"flow","name":"f","categories":["a"]}\n',
    ]
)


def assert_copes(path):
    try:
        system, notes = import_model(path)
    except UserError as error:
        assert path.name in str(error)
    else:
        assert all(map(str, notes))
        with np.errstate(all="ignore"):
            assert len(Predictor(system).run(np.array([[v.fill for v in system.inputs]])).values) == 1


@pytest.mark.parametrize("suffix", SAMPLES)
@settings(max_examples=300)
@given(edits=st.lists(st.tuples(st.integers(0, 999), st.integers(0, 3), PIECES), min_size=1, max_size=4))
def test_damaged_files(tmp_path_factory, suffix, edits):
    tokens = TOKEN.findall(SAMPLES[suffix])
    for at, count, piece in edits:
        at %= len(tokens)
        tokens[at : at + count] = [piece]
    path = tmp_path_factory.getbasetemp() / f"damaged{suffix}"
    path.write_text("".join(tokens), encoding="utf-8")
    assert_copes(path)


@pytest.mark.parametrize("suffix", SAMPLES)
@given(content=st.binary() | st.lists(PIECES).map(lambda pieces: " ".join(pieces).encode()))
def test_noise(tmp_path_factory, suffix, content):
    path = tmp_path_factory.getbasetemp() / f"noise{suffix}"
    path.write_bytes(content)
    assert_copes(path)
