"""Empirical Bayes: pulls noisy estimates toward their group by as much as the noise warrants."""

from dataclasses import dataclass

import numpy as np
from scipy.special import softmax

from pitchhouse.arrays import Array

Z_95 = 1.959964
SPREAD_STEPS = 200


@dataclass(frozen=True)
class Shrunk:
    estimate: Array
    variance: Array

    @property
    def interval(self) -> tuple[Array, Array]:
        margin = Z_95 * np.sqrt(self.variance)
        return self.estimate - margin, self.estimate + margin


def shrink(estimates: Array, variances: Array, centre: float | None = None) -> Shrunk:
    """Posterior means and variances, if true values are normal about `centre` or their mean.

    The spread of true values is averaged over, not fixed at its best guess. That guess is often
    zero, which would give every member an interval of no width.
    """
    variances = np.maximum(variances, 1e-18)
    typical_error = np.sqrt(np.median(variances))
    widest = 2 * max(float(np.std(estimates)), typical_error)
    # Steps are finest near zero, where the answer is most sensitive to them.
    steps = (np.arange(SPREAD_STEPS)[:, None] + 0.5) / SPREAD_STEPS
    spread = widest * steps**2
    precision = 1 / (variances + spread**2)
    total_precision = precision.sum(axis=1, keepdims=True)

    if centre is None:
        mean = (precision * estimates).sum(axis=1, keepdims=True) / total_precision
        mean_variance, evidence = 1 / total_precision, -np.log(total_precision) / 2
    else:
        mean, mean_variance, evidence = centre, 0, 0
    fit = np.log(precision) - precision * (estimates - mean) ** 2
    weights = softmax(fit.sum(axis=1, keepdims=True) / 2 + evidence + np.log(steps))

    pull = variances * precision
    means = estimates + pull * (mean - estimates)
    posterior = (weights * means).sum(axis=0)
    within = pull * spread**2 + pull**2 * mean_variance
    return Shrunk(posterior, (weights * (within + (means - posterior) ** 2)).sum(axis=0))
