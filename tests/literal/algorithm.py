"""Algorithm 4.1 as the text gives it: fuzzy c-means on every row, every candidate rule, and a fine grid.

It is plain NumPy, working on all rows at once, and shares no code with the engine.
"""

from itertools import product

import numpy as np


def literal_centres(values, clusters, fuzziness, start=None, tolerance=1e-6):
    """Alternate memberships and centres until no centre moves by `tolerance` of the range."""
    distinct, counts = np.unique(values, return_counts=True)
    if len(distinct) <= clusters:
        return distinct
    # The text names no start. Quantiles by middle rank stay apart where values repeat.
    ranks = counts.cumsum() - counts / 2
    quantiles = np.interp(np.linspace(ranks[0], ranks[-1], 2 * clusters + 1)[1::2], ranks, distinct)
    centres = quantiles if start is None else start
    for _ in range(5000):
        distances = np.maximum(np.abs(values - centres[:, None]), 1e-30 * np.ptp(values))
        closeness = (distances.min(axis=0) / distances) ** (2 / (fuzziness - 1))
        weights = (closeness / closeness.sum(axis=0)) ** fuzziness
        before, centres = centres, weights @ values / weights.sum(axis=1)
        if np.abs(centres - before).max() < tolerance * np.ptp(values):
            break
    return np.unique(centres)


def literal_knots(values, centres, gamma):
    return np.array([values.min() - gamma * np.ptp(values), *centres, values.max() + gamma * np.ptp(values)])


def memberships(knots, values):
    """(sets, values)."""
    return np.array([np.interp(values, knots[at : at + 3], [0, 1, 0]) for at in range(len(knots) - 2)])


def literal_rules(table, knots, threshold):
    """{the conditions' sets: (the concluded set, the weight)}. The target is the table's last column."""
    *inputs, target = [memberships(own, column) for own, column in zip(knots, table.T, strict=True)]
    rules = {}
    for sets in product(*(range(len(grades)) for grades in inputs)):
        premise = np.min([grades[at] for grades, at in zip(inputs, sets, strict=True)], axis=0)
        weights = np.minimum(premise, target).sum(axis=1)
        rules[sets] = int(np.argmax(weights >= weights.max() - 1e-9)), weights.max()
    least = max(threshold * max(weight for _, weight in rules.values()), 1e-9)
    return {sets: rule for sets, rule in rules.items() if rule[1] >= least}


def literal_answers(table, knots, rules, points=1001):
    """The answers for the table's own rows."""
    x = table[:, :-1]
    inputs = [memberships(own, column) for own, column in zip(knots[:-1], x.T, strict=True)]
    grid = np.linspace(knots[-1][0], knots[-1][-1], points)
    outputs = memberships(knots[-1], grid)
    heights = np.zeros((len(outputs), len(x)))
    for sets, (then, _) in rules.items():
        strength = np.min([grades[at] for grades, at in zip(inputs, sets, strict=True)], axis=0)
        heights[then] = np.maximum(heights[then], strength)
    outline = np.zeros((len(x), points))
    for height, output in zip(heights, outputs, strict=True):
        outline = np.maximum(outline, np.minimum(height[:, None], output))
    areas = outline.sum(axis=1)
    answers = outline @ grid / np.where(areas > 0, areas, 1)
    if not areas.all():
        peaks = np.array([[own[at + 1] for own, at in zip(knots, sets, strict=False)] for sets in rules])
        alone = (outputs @ grid / outputs.sum(axis=1))[[then for then, _ in rules.values()]]
        for row in np.flatnonzero(areas == 0):
            distances = (((x[row] - peaks) / np.ptp(x, axis=0)) ** 2).sum(axis=1)
            answers[row] = alone[distances <= distances.min() * (1 + 1e-9)].mean()
    return answers


def literal_error(table, clusters, fuzziness, gamma=0.1, threshold=0.0):
    """One candidate of the search: the mean square error of the system that these c and m give."""
    knots = [
        literal_knots(column, literal_centres(column, c, m), gamma)
        for column, c, m in zip(table.T, clusters, fuzziness, strict=True)
    ]
    answers = literal_answers(table, knots, literal_rules(table, knots, threshold))
    return np.mean((answers - table[:, -1]) ** 2)
