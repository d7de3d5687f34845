"""The largest table that is read, and the refusals of files that hold no table to read."""

from fuzzyloom.messages import Message, UserError

MAX_ROWS = 2_000_000
MAX_COLUMNS = 1_000
MAX_BYTES = 500_000_000
# Titles, names, units and totals are not rows of the table, so a file may be longer by this much.
SPARE_ROWS = 200


def check_shape(file: str, rows: int = 0, columns: int = 0) -> None:
    if rows > MAX_ROWS:
        raise UserError.of(
            "too-many-rows",
            "“{file}” has more than {limit} rows, which is the limit. Save a part of it and open that.",
            file=file,
            limit=MAX_ROWS,
        )
    if columns > MAX_COLUMNS:
        raise UserError.of(
            "too-many-columns",
            "“{file}” has more than {limit} columns, which is the limit. Delete those that you do not need.",
            file=file,
            limit=MAX_COLUMNS,
        )


def check_size(file: str, size: int) -> None:
    if size > MAX_BYTES:
        raise UserError.of(
            "too-large",
            "“{file}” holds more than {limit} MB when unpacked, which is the limit. "
            "Save a part of it and open that.",
            file=file,
            limit=MAX_BYTES // 1_000_000,
        )


def empty(file: str) -> UserError:
    return UserError.of("empty-file", "“{file}” is empty. Choose a file that holds a table.", file=file)


def not_a_table(file: str) -> UserError:
    return UserError.of(
        "not-a-table",
        "“{file}” is not a table. Choose a CSV file or a workbook (xlsx, xls or ods) that has "
        "one column for each quantity and one row for each case.",
        file=file,
    )


def reading(file: str) -> Message:
    return Message.of("reading", "Reading “{file}”", file=file)
