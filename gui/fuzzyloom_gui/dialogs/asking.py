"""Short questions: which file, what name, and whether to save."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QSettings, Qt
from PySide6.QtWidgets import QFileDialog, QInputDialog, QMessageBox, QWidget

from fuzzyloom_gui.text import no_mnemonic, tr

_FOLDER = "files/folder"


def _folder() -> Path:
    return Path(str(QSettings().value(_FOLDER, str(Path.home()))))


def _remember(name: str) -> Path | None:
    if name:
        QSettings().setValue(_FOLDER, str(Path(name).parent))
    return Path(name) if name else None


def ask_open_path(parent: QWidget, title: str, kind: str, suffixes: Iterable[str]) -> Path | None:
    patterns = " ".join(f"*{suffix}" for suffix in suffixes)
    return _remember(
        QFileDialog.getOpenFileName(
            parent, title, str(_folder()), f"{kind} ({patterns});;{tr('All files')} (*)"
        )[0]
    )


def ask_save_path(parent: QWidget, title: str, stem: str, kinds: dict[str, str]) -> Path | None:
    """`kinds` describes each suffix on offer. The path that comes back ends in one of them."""
    filters = {f"{kind} (*{suffix})": suffix for suffix, kind in kinds.items()}
    first = next(iter(kinds))
    name, chosen = QFileDialog.getSaveFileName(
        parent, title, str(_folder() / f"{stem}{first}"), ";;".join(filters)
    )
    path = _remember(name)
    if path is None or path.suffix.lower() in kinds:
        return path
    path = path.with_name(path.name + filters.get(chosen, first))
    # The file dialog has only asked about the name without its suffix.
    question = tr("“{file}” already exists. Replace it?").format(file=path.name)
    return path if not path.exists() or choose(parent, question, [tr("Replace")]) == 0 else None


def ask_name(parent: QWidget, title: str, question: str, offered: str) -> str | None:
    dialog = QInputDialog(parent)
    dialog.setWindowTitle(title)
    dialog.setLabelText(question)
    dialog.setTextValue(offered)
    # Left to itself, it is too narrow for its own title.
    dialog.resize(dialog.fontMetrics().averageCharWidth() * 64, dialog.sizeHint().height())
    accepted = dialog.exec()
    dialog.deleteLater()
    return dialog.textValue() if accepted else None


def choose(parent: QWidget, question: str, answers: list[str], cancel: str = "") -> int | None:
    """The position of the answer, or None for Cancel."""
    box = _box(parent, question, QMessageBox.Icon.Question)
    buttons = [box.addButton(no_mnemonic(answer), QMessageBox.ButtonRole.AcceptRole) for answer in answers]
    box.addButton(QMessageBox.StandardButton.Cancel).setText(cancel or tr("Cancel"))
    box.setDefaultButton(buttons[0])
    box.exec()
    box.deleteLater()
    return next((at for at, button in enumerate(buttons) if button is box.clickedButton()), None)


def tell(parent: QWidget, text: str) -> None:
    box = _box(parent, text, QMessageBox.Icon.Information)
    box.exec()
    box.deleteLater()


def _box(parent: QWidget, text: str, icon: QMessageBox.Icon) -> QMessageBox:
    box = QMessageBox(icon, "Fuzzyloom", text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    return box
