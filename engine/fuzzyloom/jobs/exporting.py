"""Write a model in another program's format."""

from pathlib import Path

from fuzzyloom.files import refuse_overwrite, replacing
from fuzzyloom.formats.exports import EXPORTS
from fuzzyloom.formats.project import Model
from fuzzyloom.language import ENGLISH, speaking
from fuzzyloom.messages import Message, UserError


def export_model(model: Model, path: Path, *inputs: Path | None) -> list[Message]:
    """Write the format that the suffix names, never over one of `inputs`. Returns what the file lacks."""
    export = EXPORTS.get(path.suffix.lower())
    if export is None:
        template = "The end of the name “{file}” must say which format to write: {suffixes}."
        raise UserError.of("unknown-format", template, file=path.name, suffixes=", ".join(EXPORTS))
    refuse_overwrite(path, *inputs)
    losses = export.writer.losses(model)
    with speaking(ENGLISH):
        content = export.writer.write(model, path.stem)
    with replacing(path) as stream:
        stream.write(content)
    return losses
