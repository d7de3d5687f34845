import json
import os
import shutil
from pathlib import Path

import numpy as np
import pytest
from hypothesis import HealthCheck, settings

from fuzzyloom.language import Language
from fuzzyloom_resources import TRANSLATIONS

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture
def error_log(monkeypatch, tmp_path):
    monkeypatch.setattr("fuzzyloom.faults.get_app_dir", lambda _: tmp_path / "logs")
    return tmp_path / "logs" / "errors.log"


@pytest.fixture(scope="session")
def shared():
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not (folder / "reference").is_dir():
        pytest.skip("the reference data folder ../shared is not beside this checkout")
    return folder


@pytest.fixture(scope="session")
def tool():
    """Finds another program by name. Without it the test skips, except where CI requires them all."""

    def find(name):
        absent = pytest.fail if os.environ.get("FUZZYLOOM_REQUIRE_TOOLS") else pytest.skip
        return shutil.which(name) or absent(f"{name} is not installed")

    return find


@pytest.fixture
def write_csv(tmp_path):
    def write(name, **columns):
        lines = [columns, *zip(*columns.values(), strict=True)]
        path = tmp_path / name
        path.write_text("".join(",".join(map(str, line)) + "\n" for line in lines), encoding="utf-8")
        return path

    return write


@pytest.fixture
def plants(write_csv):
    """A small table with an ID, a constant, a category and blanks. Height rises with water and light."""
    random = np.random.default_rng(5)
    water, light = random.uniform(0, 10, (2, 150)).round(2)
    soil = random.choice(["clay", "sand"], 150)
    height = (3 * water + light + 8 * (soil == "clay") + random.normal(0, 0.5, 150)).round(2)
    columns = {
        "Plant ID": range(1001, 1151),
        "Site": ["north"] * 150,
        "Water (l)": water,
        "Light": ["" if at % 25 == 3 else value for at, value in enumerate(light)],
        "Soil": soil,
        "Height (cm)": height,
    }
    return write_csv("plants.csv", **columns)


@pytest.fixture(scope="session")
def vietnamese():
    """The engine's words, for `with speaking(vietnamese)`."""
    return Language(json.loads((TRANSLATIONS / "vi.json").read_bytes()))
