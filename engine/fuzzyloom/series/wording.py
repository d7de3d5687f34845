"""The names that a forecaster gives its variables and their words. They are stored with it once made."""

from fuzzyloom.data.dates import DAY
from fuzzyloom.language import local
from fuzzyloom.messages import Message
from fuzzyloom.series.forecaster import Cycle, Phase, Transform
from fuzzyloom.series.settings import Differences
from fuzzyloom.series.spacing import HOUR, WEEK, Spacing, Unit

# The step to predict, the step before it, earlier steps, and the name of several steps.
_STEPS = ("{name} now", "{name} last step", "{name} {count} steps ago", "steps")
_WORKDAYS = ("{name} today", "{name} last working day", "{name} {count} working days ago", "working days")
_SPACED: dict[tuple[Unit, float], tuple[str, str, str, str]] = {
    (Unit.MONTH, 12): ("{name} this year", "{name} last year", "{name} {count} years ago", "years"),
    (Unit.MONTH, 3): (
        "{name} this quarter",
        "{name} last quarter",
        "{name} {count} quarters ago",
        "quarters",
    ),
    (Unit.MONTH, 1): ("{name} this month", "{name} last month", "{name} {count} months ago", "months"),
    (Unit.SECOND, WEEK): ("{name} this week", "{name} last week", "{name} {count} weeks ago", "weeks"),
    (Unit.SECOND, DAY): ("{name} today", "{name} yesterday", "{name} {count} days ago", "days"),
    (Unit.SECOND, HOUR): ("{name} this hour", "{name} last hour", "{name} {count} hours ago", "hours"),
    (Unit.SECOND, 60): ("{name} this minute", "{name} last minute", "{name} {count} minutes ago", "minutes"),
    (Unit.WORKDAY, 1): _WORKDAYS,
}
# Without and with the logarithm.
_QUANTITIES = {
    Differences.NONE: ("{name}", "log {name}"),
    Differences.STEP: ("change in {name}", "growth in {name}"),
    Differences.SEASON: ("seasonal change in {name}", "seasonal growth in {name}"),
    Differences.BOTH: ("extra change in {name}", "extra growth in {name}"),
}
_PHASES = {
    Cycle.SEASON: ("season", ("Winter", "Spring", "Summer", "Autumn")),
    Cycle.QUARTER: ("quarter", ("Q1", "Q2", "Q3", "Q4")),
    Cycle.WEEKDAY: ("day", ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")),
    Cycle.DAYTIME: ("time of day", ("Night", "Morning", "Afternoon", "Evening")),
}


def quantity(name: str, unit: str, transform: Transform) -> str:
    bare = name.removesuffix(f"({unit})").removesuffix(f"[{unit}]").strip() if unit else name
    return local(_QUANTITIES[transform.differences][transform.logarithm]).format(name=bare or name)


def lagged(name: str, steps: int, spacing: Spacing) -> str:
    template = _SPACED.get((spacing.unit, spacing.size), _STEPS)[min(steps, 2)]
    return local(template).format(name=name, count=steps)


def step_name(spacing: Spacing) -> Message:
    """Such as "months"."""
    return Message.of("steps", _SPACED.get((spacing.unit, spacing.size), _STEPS)[3])


def phase(cycle: Cycle) -> Phase:
    name, labels = _PHASES[cycle]
    return Phase(local(name), cycle, tuple(map(local, labels)))


def region_label(region: int) -> str:
    return chr(ord("A") + region)


def region_word(label: str, region: int) -> str:
    return local("{word} in {region}").format(word=label, region=region_label(region))
