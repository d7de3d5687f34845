"""The engine in Vietnamese: new names, rule sentences and rule text. Exports stay English."""

import unicodedata

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from fuzzyloom.formats.project import Model
from fuzzyloom.formats.rule_text import complete, parse_pasted, parse_rules, write_cells, write_rules
from fuzzyloom.jobs.exporting import export_model
from fuzzyloom.language import speaking
from fuzzyloom.learning.team import Team
from fuzzyloom.messages import Message
from fuzzyloom.model.designs import greenhouse_fan
from fuzzyloom.model.vocabulary import word_names
from tests.engine.formats.test_rule_text_properties import PIECES, check_round_trip, meaning, renamed
from tests.strategies import systems

KEYWORDS = [
    *["NẾU", "là", "VÀ", "và", "HOẶC", "hoặc", "THÌ", "VỚI", "trọng số", "LUÔN", "TẮT:", "khoảng", "Bật"],
    *["không", "Không", "rất", "hơi", "tối đa", "tối thiểu", "tối", "đến", "bất kỳ", "(50% chắc chắn)"],
]
NAMES = st.lists(st.sampled_from(KEYWORDS) | st.sampled_from(PIECES), min_size=1, max_size=3).map(" ".join)


@pytest.fixture
def fan(vietnamese):
    with speaking(vietnamese):
        yield greenhouse_fan()


def test_rules_are_written_in_vietnamese(fan):
    assert write_rules(fan).startswith("NẾU Nhiệt độ là Lạnh VÀ Độ ẩm là Khô THÌ Tốc độ quạt là Nghỉ\n")
    assert write_cells(fan, [0]) == "NẾU Nhiệt độ\tVÀ Độ ẩm\tTHÌ Tốc độ quạt\nLạnh\tKhô\tNghỉ\n"


def test_a_comma_does_not_part_thousands(fan):
    assert str(Message.of("kind", "{a}; {b}; {c}", a=1030, b=25000.0, c=1.5)) == "1\xa0030; 25\xa0000; 1.5"


@pytest.mark.parametrize(
    "typed",
    [
        "TẮT: NẾU Nhiệt độ là không rất Nóng HOẶC Độ ẩm là tối đa Vừa THÌ Tốc độ quạt là Chậm "
        "VỚI trọng số 0.5",
        "luật 3: tắt: nếu nhiệt độ là không rất nóng hoặc độ ẩm là khô đến vừa thì tốc độ quạt là chậm (0.5)",
        "OFF: NẾU Nhiệt độ is not rất Nóng OR Độ ẩm là Khô hoặc Vừa THEN Tốc độ quạt is Chậm WITH 0.5",
    ],
)
@pytest.mark.parametrize("form", ["NFC", "NFD"])  # Vietnamese keyboards type both
def test_either_language_reads_the_same(fan, typed, form):
    english = (
        "OFF: IF Nhiệt độ is not very Nóng OR Độ ẩm is at most Vừa THEN Tốc độ quạt is Chậm WITH weight 0.5"
    )
    (rule,) = parse_rules(fan, english).rules
    assert parse_rules(fan, unicodedata.normalize(form, typed)).rules == (rule,)


@pytest.mark.parametrize(
    ("line", "option"),
    [("", "NẾU"), ("NẾU Độ ẩm ", "là"), ("NẾU Độ ẩm là Khô TH", "THÌ"), ("IF Độ ẩm is Khô AN", "AND")],
)
def test_completion_offers_vietnamese_first(fan, line, option):
    assert complete(fan, line).options[0].endswith(option)


@settings(max_examples=80, phases=[Phase.generate])
@given(systems(min_rules=1), st.data())
def test_any_model_reads_back_in_vietnamese(vietnamese, system, data):
    names = NAMES.filter(str.strip)
    system = renamed(system, lambda n: data.draw(st.lists(names, min_size=n, max_size=n, unique=True)))
    with speaking(vietnamese):
        check_round_trip(system)


@settings(max_examples=30)
@given(systems(min_rules=1))
def test_english_text_and_cells_are_always_accepted(vietnamese, system):
    text, cells = write_rules(system), write_cells(system, range(len(system.rules)))
    pasted = parse_pasted(system, cells)
    with speaking(vietnamese):
        assert list(map(meaning, parse_rules(system, text).rules)) == list(map(meaning, system.rules))
        assert parse_pasted(system, cells) == pasted


def three_words(_):
    return word_names(3)


def test_workers_name_words_in_the_same_language(fan):
    with Team(cores=2) as team:
        assert team.start(three_words).future.result() == ("Thấp", "Trung bình", "Cao")


@pytest.mark.parametrize("suffix", [".py", ".c", ".st", ".fis", ".fll", ".fcl"])
def test_exports_stay_english(vietnamese, tmp_path, suffix):
    model, path = Model(system=greenhouse_fan()), tmp_path / f"fan{suffix}"
    export_model(model, path)
    english = path.read_bytes()
    with speaking(vietnamese):
        export_model(model, path)
    assert path.read_bytes() == english
