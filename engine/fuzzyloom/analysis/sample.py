"""Rows with known answers, on which a system is measured."""

from dataclasses import dataclass, replace

from fuzzyloom.arrays import Floats, Indices, Mask


@dataclass(frozen=True, eq=False)
class Sample:
    """`x` is encoded for one system's inputs, and `y` for the output at position `output`.

    `rows` are positions in the table, and `total` counts the rows that these were drawn from.
    """

    x: Floats
    y: Floats
    output: int
    rows: Indices
    held_out: Mask
    total: int

    @property
    def training(self) -> "Sample":
        """The rows that may guide editing."""
        keep = ~self.held_out
        return replace(
            self, x=self.x[keep], y=self.y[keep], rows=self.rows[keep], held_out=self.held_out[keep]
        )
