"""Rules as text that people type, and as cells that they paste. The language is in docs/rule-text.md."""

from fuzzyloom.formats.rule_text.cells import parse_pasted, write_cells
from fuzzyloom.formats.rule_text.hints import Completion, complete, keyword_spans
from fuzzyloom.formats.rule_text.reading import Parsed, Problem, parse_conclusion, parse_rules
from fuzzyloom.formats.rule_text.writing import write_conclusion, write_rules

__all__ = [
    "Completion",
    "Parsed",
    "Problem",
    "complete",
    "keyword_spans",
    "parse_conclusion",
    "parse_pasted",
    "parse_rules",
    "write_cells",
    "write_conclusion",
    "write_rules",
]
