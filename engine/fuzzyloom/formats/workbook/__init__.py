"""An Excel workbook whose formulas are the model."""

from fuzzyloom.formats.project import Model
from fuzzyloom.formats.workbook.row import Row
from fuzzyloom.formats.workbook.sheets import workbook
from fuzzyloom.messages import Message
from fuzzyloom.model.edits import typeable

_WIDE = 500  # working columns


def losses(model: Model) -> list[Message]:
    template = "Nothing is lost, but each row takes {count} formulas, so thousands of rows will be slow."
    count = len(Row(model).formulas)
    return [Message.of("wide-workbook", template, count=count)] if count > _WIDE else []


def write(model: Model, name: str) -> bytes:
    typical = [
        v.categories[int(v.fill)] if v.is_category else min(max(typeable(v, v.fill), v.low), v.high)
        for v in model.system.inputs
    ]
    return workbook(model, name, [typical])
