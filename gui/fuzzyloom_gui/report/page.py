"""A page of headings, paragraphs, tables and pictures. Every text is escaped here, and only here."""

from collections.abc import Iterable, Sequence
from html import escape

from PySide6.QtCore import QBuffer, QMarginsF
from PySide6.QtGui import QFont, QImage, QImageWriter, QPageLayout, QPageSize, QPdfWriter, QTextDocument

# Only what both a browser and Qt's own layout understand.
_STYLE = """
body { font-family: sans-serif; color: #1b1d21; background: #fff; max-width: 700px; margin: 0 auto; }
h2 { color: #0072b2; margin-top: 22px; margin-bottom: 6px; }
table { border-collapse: collapse; }
th { background: #eef1f5; }
td, th { border: 1px solid #d0d4da; padding: 3px 6px; }
p { margin-top: 6px; margin-bottom: 6px; }
.small { color: #5c6169; font-size: small; }
"""
_DPI = 96  # one unit of the PDF is then one pixel of the web page


class Page:
    def __init__(self, title: str) -> None:
        self._title = title
        self._parts = [f"<h1>{escape(title)}</h1>"]

    def heading(self, text: str, new_page: bool = False) -> None:
        style = ' style="page-break-before: always"' if new_page else ""
        self._parts.append(f"<h2{style}>{escape(text)}</h2>")

    def paragraph(self, text: str, bold: bool = False, small: bool = False) -> None:
        text = f"<b>{escape(text)}</b>" if bold else escape(text)
        self._parts.append(f'<p class="small">{text}</p>' if small else f"<p>{text}</p>")

    def bullets(self, lines: Iterable[str]) -> None:
        if items := "".join(f"<li>{escape(line)}</li>" for line in lines):
            self._parts.append(f"<ul>{items}</ul>")

    def table(
        self, headings: Sequence[str], lines: Iterable[Sequence[str]], words: Sequence[int] = (0,)
    ) -> None:
        """The columns at `words` are set to the left, and the others, which hold figures, to the right."""

        def row(tag: str, cells: Sequence[str]) -> str:
            sides = ("left" if at in words else "right" for at in range(len(cells)))
            made = (
                f'<{tag} align="{side}">{escape(text)}</{tag}>'
                for side, text in zip(sides, cells, strict=True)
            )
            return f"<tr>{''.join(made)}</tr>"

        body = "".join(row("td", line) for line in lines)
        self._parts.append(f'<table width="100%"><thead>{row("th", headings)}</thead>{body}</table>')

    def picture(self, description: str, image: QImage) -> None:
        self._parts.append(f"<p>{_image(description, image)}</p>")

    def html(self) -> str:
        head = f'<meta charset="utf-8"><title>{escape(self._title)}</title><style>{_STYLE}</style>'
        return (
            f"<!DOCTYPE html>\n<html><head>{head}</head><body>\n"
            + "\n".join(self._parts)
            + "\n</body></html>\n"
        )

    def pdf(self) -> bytes:
        buffer = QBuffer()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(buffer)
        writer.setTitle(self._title)
        writer.setCreator("Fuzzyloom")
        writer.setResolution(_DPI)
        writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
        writer.setPageMargins(QMarginsF(14, 14, 14, 14), QPageLayout.Unit.Millimeter)
        document = QTextDocument()
        document.documentLayout().setPaintDevice(writer)
        document.setDefaultFont(QFont(document.defaultFont().family(), 9))
        document.setHtml(self.html())
        document.setPageSize(writer.pageLayout().paintRectPixels(_DPI).size())
        document.print_(writer)
        return bytes(buffer.data().data())


def _image(description: str, image: QImage) -> str:
    buffer, size = QBuffer(), image.deviceIndependentSize().toSize()
    QImageWriter(buffer, b"png").write(image)
    data = buffer.data().toBase64().toStdString()
    extent = f'width="{size.width()}" height="{size.height()}"'
    return f'<img alt="{escape(description)}" {extent} src="data:image/png;base64,{data}">'
