"""Wording for the window, and keeping users' text from being read as markup."""

import html

from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication

from fuzzyloom.messages import Message


def tr(text: str) -> str:
    return QCoreApplication.translate("Fuzzyloom", text)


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
