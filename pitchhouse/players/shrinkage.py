"""Empirical Bayes: pulls noisy estimates toward their group by as much as the noise warrants."""

from dataclasses import dataclass

import numpy as np
from scipy.special import softmax

from pitchhouse.learning.arrays import Array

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


@dataclass(frozen=True)
class Trend:
    """True values rise along `x`, by a slope that is known only roughly beforehand."""

    x: Array
    slope: float
    slope_sd: float


def shrink(estimates: Array, variances: Array, centre: float | Trend | None = None) -> Shrunk:
    """Posterior means and variances, if true values are normal about `centre`.

    That is a number, a line, or by default their mean.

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

    if isinstance(centre, int | float):
        mean, mean_variance, evidence = np.full(1, centre), np.zeros(1), np.zeros(1)
    else:
        mean = (precision * estimates).sum(axis=1, keepdims=True) / total_precision
        mean_variance, evidence = 1 / total_precision, -np.log(total_precision) / 2
    if isinstance(centre, Trend):
        x = centre.x - (precision * centre.x).sum(axis=1, keepdims=True) / total_precision
        prior = centre.slope_sd**-2
        slope_precision = (precision * x**2).sum(axis=1, keepdims=True) + prior
        slope = (precision * x * estimates).sum(axis=1, keepdims=True) + prior * centre.slope
        slope /= slope_precision
        mean, mean_variance = mean + slope * x, mean_variance + x**2 / slope_precision
        evidence = evidence - (np.log(slope_precision) + prior * (slope - centre.slope) ** 2) / 2
    fit = np.log(precision) - precision * (estimates - mean) ** 2
    weights = softmax(fit.sum(axis=1, keepdims=True) / 2 + evidence + np.log(steps))

    pull = variances * precision
    means = estimates + pull * (mean - estimates)
    posterior = (weights * means).sum(axis=0)
    within = pull * spread**2 + pull**2 * mean_variance
    return Shrunk(posterior, (weights * (within + (means - posterior) ** 2)).sum(axis=0))
