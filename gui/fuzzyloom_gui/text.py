"""Wording for the window, and keeping users' text from being read as markup."""

import html
from string import Formatter
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication

from fuzzyloom.messages import Message, show_count

CONTEXT = "Fuzzyloom"


class _Counting(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        return show_count(value) if format_spec == "," else format(value, format_spec)


class _WithCounts(str):
    """A template whose `{count:,}` parts the thousands as the language does."""

    def format(self, *values: object, **named: object) -> str:
        return _Counting().format(self, *values, **named)


def tr(text: str) -> str:
    translated = QCoreApplication.translate(CONTEXT, text)
    return _WithCounts(translated) if ":,}" in translated else translated


def say(*messages: Message, joint: str = " ") -> str:
    return joint.join(str(_translated(message)) for message in messages)


def _translated(message: Message) -> Message:
    inner = {key: _translated(part) for key, part in message.arguments.items() if isinstance(part, Message)}
    return replace(message, template=tr(message.template), arguments=message.arguments | inner)


def literal(text: str) -> str:
    """For tooltips and plot labels, which Qt reads as HTML."""
    return f"<span style='white-space: pre-wrap'>{html.escape(text)}</span>"


def no_mnemonic(text: str) -> str:
    """For menus and buttons, where "&" marks a shortcut."""
    return text.replace("&", "&&")


def rule_count(count: int) -> str:
    return tr("1 rule") if count == 1 else tr("{count:,} rules").format(count=count)
