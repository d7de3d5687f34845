"""Options that state what the user knows, and the `tune` command."""

from pathlib import Path
from typing import Any

import click
from msgspec.structs import replace

from fuzzyloom.cli import options
from fuzzyloom.data.examples import examples_in
from fuzzyloom.data.reading import read_table
from fuzzyloom.formats.project_file import SUFFIX, save_project
from fuzzyloom.jobs.opening import open_model, open_project, open_table
from fuzzyloom.messages import UserError
from fuzzyloom.model.knowledge import NOTHING, Knowledge, called
from fuzzyloom.model.locks import has_locks

fact_options = options.together(
    [
        click.option(
            "--rises-with", metavar="NAME", multiple=True, help="The target never falls as this input grows."
        ),
        click.option(
            "--falls-with", metavar="NAME", multiple=True, help="The target never rises as this input grows."
        ),
        click.option("--at-least", type=float, help="The target is never below this."),
        click.option("--at-most", type=float, help="The target is never above this."),
        click.option(
            "--examples", type=options.FILE, help="A table of trusted examples, headed like the data."
        ),
    ]
)
start_options = options.together(
    [
        click.option(
            "--start-from",
            type=options.FILE,
            metavar="MODEL",
            help="Use this model's variables, words and locked rules.",
        ),
        click.option("--new-words", is_flag=True, help="With --start-from, keep only what is locked."),
    ]
)


def knowledge_from(values: dict[str, Any], saved: Knowledge = NOTHING) -> Knowledge:
    """Directions and examples add to those that were `saved`, and a bound replaces the old one."""
    examples = examples_in(read_table(values["examples"])) if values["examples"] else ()
    knowledge = replace(
        saved,
        rises_with=tuple(dict.fromkeys((*saved.rises_with, *values["rises_with"]))),
        falls_with=tuple(dict.fromkeys((*saved.falls_with, *values["falls_with"]))),
        examples=(*saved.examples, *(example for example in examples if example not in saved.examples)),
        **{name: values[name] for name in ("at_least", "at_most") if values[name] is not None},
    )
    start = open_model(values["start_from"], options.note).system if values.get("start_from") else None
    if values.get("new_words") and not (start and has_locks(start)):
        raise UserError.of(
            "bad-setting", "--new-words needs --start-from, and a model with something locked."
        )
    return replace(knowledge, start=start, use_words=not values["new_words"]) if start else knowledge


@click.command()
@click.argument("model", type=options.FILE)
@click.argument("data", type=options.FILE, required=False)
@click.option("-o", "--output", type=options.FILE, required=True, help=f"The {SUFFIX} project to write.")
@fact_options
@options.reading_options
def tune(model: Path, data: Path | None, output: Path, **values: Any) -> None:
    """Fine-tune whatever is unlocked in MODEL, on its own table or on DATA."""
    from fuzzyloom.jobs.tuning import tune_model

    open_model(model)  # says so if there are no rules
    with options.progress_bar() as monitor:
        opened = open_project(model, monitor.part(0, 0.05))
        if data:
            opened = open_table(opened.project, data, options.read_options(values), monitor.part(0.05, 0.1))
        project, table = opened.project, opened.table
        options.note(opened.notes)
        if table is None:
            raise UserError.of("no-table", "Fine-tuning needs rows. Name a table after the model.")
        options.check_project_path(output, table.path, values["examples"])
        assert project.model
        numbers = [variable for variable in project.model.system.inputs if not variable.is_category]
        for name in (*values["rises_with"], *values["falls_with"]):
            if not called(name, numbers):
                raise UserError.of("bad-fact", "The model has no input of numbers named “{name}”.", name=name)
        settings = replace(project.settings, knowledge=knowledge_from(values, project.settings.knowledge))
        tuned, notes = tune_model(project.model, table, settings, monitor.part(0.1, 1))
    save_project(replace(project, model=tuned, settings=settings), output, table)
    for note in notes:
        click.echo(note)
