"""The command that checks a model's rules."""

from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from fuzzyloom.analysis import checks
from fuzzyloom.cli import options
from fuzzyloom.jobs.opening import open_model, open_project
from fuzzyloom.jobs.rows import LIVE_ROWS, known_rows
from fuzzyloom.messages import UserError, show_number
from fuzzyloom.model.system import FuzzySystem


@click.command()
@click.argument("model", type=options.FILE)
@options.as_json
def check(model: Path, as_json: bool) -> None:
    """Look for gaps, conflicts and other faults in MODEL's rules."""
    checked, sample = open_model(model), None
    with options.progress_bar() as monitor:
        opened = open_project(model, monitor.part(0, 0.5))
        if opened.table is not None:
            with suppress(UserError):  # a table that does not fit the model has no rows to offer
                sample = known_rows(checked, opened.table, LIVE_ROWS).training
        report = checks.check(checked.system, sample, monitor.part(0.5, 1), opened.project.settings.knowledge)
    options.note(opened.notes)
    if as_json:
        findings = [_as_json(checked.system, finding) for finding in report.findings]
        notes = [str(note) for note in report.notes]
        options.print_json({"findings": findings, "card": asdict(report.card), "notes": notes})
        return
    for finding in report.findings:
        click.echo(f"{finding.kind}{' (serious)' if finding.serious else ''}: {finding.message}")
        if finding.example:
            values = _named(checked.system, finding.example).items()
            shown = (f"{name} = {v if isinstance(v, str) else show_number(v, 7)}" for name, v in values)
            click.echo(f"  For example: {', '.join(shown)}")
    if not report.findings:
        click.echo("No problems found.")
    card = report.card
    click.echo(
        f"\nRules: {card.rules:,}. Conditions a rule: {card.conditions_per_rule:.1f}. "
        f"Words a variable: {card.words_per_variable:.1f}. Coverage: {card.coverage:.1%}."
    )
    options.note(report.notes)


def _named(system: FuzzySystem, example: tuple[float, ...]) -> dict[str, str | float]:
    pairs = zip(system.inputs, example, strict=True)
    return {v.name: v.categories[int(value)] if v.is_category else value for v, value in pairs}


def _as_json(system: FuzzySystem, finding: checks.Finding) -> dict[str, Any]:
    details = {
        "rules": [position + 1 for position in finding.rules],
        "variable": finding.variable is not None and system.variable(finding.variable).name,
        "example": finding.example and _named(system, finding.example),
        "fix": finding.fix and str(finding.fix.label),
    }
    always = {"kind": finding.kind, "message": str(finding.message), "serious": finding.serious}
    return always | {key: value for key, value in details.items() if value}
