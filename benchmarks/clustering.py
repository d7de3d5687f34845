"""Fuzzy c-means on one variable of 100,000 rows, against other libraries with their default limits.

python -m benchmarks.clustering

The peers are in the `bench` dependency group, except fuzzy-c-means: it asks for NumPy 1, so it is timed only
if it has been installed without that requirement. Centres are compared with the literal version's, run until
they settle.
"""

import time
from importlib.util import find_spec

import numpy as np
from threadpoolctl import threadpool_limits

from benchmarks.timing import best_time, print_table
from fuzzyloom.learning.fcm_ga.clustering import Tally, fuzzy_c_means
from tests.literal.algorithm import literal_centres

ROWS, CLUSTERS, FUZZINESS = 100_000, 7, 2.3


def ours(values):
    return fuzzy_c_means(Tally.of(values), CLUSTERS, FUZZINESS)


def peers():
    """Each installed peer as a function from values to centres. Importing is not timed."""
    if find_spec("fuzzytool"):
        from fuzzytool.cluster import fuzzy_cmeans

        yield "fuzzytool", lambda values: fuzzy_cmeans(values[:, None], CLUSTERS, FUZZINESS, seed=0).centers
    if find_spec("skfuzzy"):
        from skfuzzy import cmeans

        # It has no default limits, so it gets those of the other two.
        yield "scikit-fuzzy", lambda values: cmeans(values[None], CLUSTERS, FUZZINESS, 1e-5, 150, seed=0)[0]
    if find_spec("fcmeans"):
        from fcmeans import FCM

        def fit(values):
            model = FCM(n_clusters=CLUSTERS, m=FUZZINESS, random_state=0)
            model.fit(values[:, None])
            return model.centers

        yield "fuzzy-c-means", fit


def main():
    values = np.random.default_rng(0).gamma(4, size=ROWS)
    settled = literal_centres(values, CLUSTERS, FUZZINESS, tolerance=1e-7)
    own = best_time(lambda: ours(values), clock=time.process_time)

    def row(name, seconds, centres):
        away = np.abs(np.sort(centres.ravel()) - settled).max() / np.ptp(values)
        return name, f"{seconds:.4f}", f"{seconds / own:.0f}", f"{away:.1e}"

    rows = [row("Fuzzyloom", own, ours(values))]
    for name, cluster in peers():
        started = time.process_time()
        centres = cluster(values)
        rows.append(row(name, time.process_time() - started, centres))
    print_table(["library", "CPU seconds", "times ours", "largest centre error / range"], rows)
    if len(rows) == 1:
        raise SystemExit("No peer is installed. Install the `bench` dependency group.")


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
