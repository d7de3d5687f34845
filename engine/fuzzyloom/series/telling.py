"""A forecaster's verdict and choices, in plain words."""

import math

from fuzzyloom.messages import Message, show_number
from fuzzyloom.series.forecaster import Recipe
from fuzzyloom.series.settings import Differences
from fuzzyloom.series.skill import Skill

_UNTESTED = Message.of("forecast-untested", "These rules have not been tested, so the forecast has no band.")
_PREDICTED = {
    Differences.NONE: "The rules predict the value itself, not its change.",
    Differences.STEP: "The rules predict the change since the step before.",
    Differences.SEASON: "The rules predict the seasonal change: that since {period} steps before.",
    Differences.BOTH: "The rules predict the extra change: a step's change less that {period} steps before.",
}


def verdict(skill: Skill | None, unit: str, seasonal: bool) -> list[Message]:
    """The first sentence is the headline, and any bad news is in it."""
    if skill is None:
        return [_UNTESTED]
    errors = skill.overall

    def amount(error: float) -> str:
        return f"{show_number(error, 3)} {unit}".strip()

    if errors.mae >= errors.naive_mae:
        kind, template = "no-skill", "The rules do not beat repeating the last value."
    elif errors.mae >= errors.seasonal_naive_mae:
        kind, template = "no-skill", "The rules do not beat repeating the last season."
    elif not skill.beats_naive:
        kind, template = "no-skill", "The rules do not clearly beat repeating the last value."
    elif not skill.beats_seasonal:
        kind, template = "no-skill", "The rules do not clearly beat repeating the last season."
    elif not skill.beats_trend:
        kind, template = "no-skill", "The rules do not clearly beat carrying on the trend."
    elif seasonal:
        kind, template = "skill", "The rules beat repeating the last value, and repeating the last season."
    else:
        kind, template = "skill", "The rules beat repeating the last value."
    said = [
        Message.of(kind, template),
        Message.of(
            "backtest",
            "In {count} past forecasts they were off by {error} on average, against {naive} for the last "
            "value, {seasonal} for the last season and {linear} for a straight-line formula."
            if seasonal
            else "In {count} past forecasts they were off by {error} on average, against {naive} for the "
            "last value and {linear} for a straight-line formula.",
            count=skill.origins,
            error=amount(errors.mae),
            naive=show_number(errors.naive_mae, 3),
            seasonal=show_number(errors.seasonal_naive_mae, 3),
            linear=show_number(errors.linear_mae, 3),
        ),
    ]
    if errors.mae >= 0.98 * errors.average_mae:
        template = "Always guessing the average does about as well, or better: {error}."
        said.insert(1, Message.of("average-as-good", template, error=amount(errors.average_mae)))
    if not math.isnan(errors.coverage):
        template = "The 90% band held {share}% of the outcomes."
        said.append(Message.of("coverage", template, share=round(100 * errors.coverage)))
    return said


def choices(recipe: Recipe) -> list[Message]:
    transform = recipe.transform
    said = [Message.of("differences", _PREDICTED[transform.differences], period=transform.period)]
    if transform.logarithm:
        template = (
            "Changes are growth, in percent (differences of logarithms)."
            if transform.earlier
            else "Values are natural logarithms."
        )
        said.append(Message.of("logarithm", template))
    for driver in (None, *recipe.drivers):
        name = driver.name if driver else None
        lags = ", ".join(str(lag.steps) for lag in recipe.lags if lag.driver == name)
        if not driver:
            template = "Steps back: {lags}."
        elif driver.known_ahead:
            template = "Steps back in “{name}”, which is known ahead: {lags}."
        else:
            template = "Steps back in “{name}”: {lags}."
        said.append(Message.of("lags", template, name=name or "", lags=lags))
    if recipe.waves or recipe.phases or transform.reach > 1:
        said.append(Message.of("season", "Season length: {period}.", period=transform.period))
    else:
        said.append(Message.of("season", "No season."))
    if recipe.regions:
        said.append(Message.of("regions", "Regions: {count}.", count=len(recipe.regions.centres)))
    return said
