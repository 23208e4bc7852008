"""Training rows in which negatives are thinned out, as goals are rare."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.special import logit

from pitchhouse.arrays import Array


@dataclass(frozen=True)
class Sample:
    """All positive rows, and each negative one whose uniform draw fell below its rate."""

    features: Sequence[str]
    matrix: Array
    labels: Array
    draws: Array
    draw_rates: Array

    @classmethod
    def draw(
        cls, features: Sequence[str], matrix: Array, labels: Array, draws: Array, rates: Array
    ) -> "Sample":
        rows = labels | (draws < rates)
        return cls(features, matrix[rows], labels[rows], draws[rows], rates[rows])

    @property
    def offsets(self) -> Array:
        """How far thinning has raised each row's log-odds."""
        return np.asarray(-np.log(self.draw_rates), np.float64)

    @property
    def base_rate(self) -> float:
        """Before thinning. Never 0 or 1, even where a small sample has one class only."""
        rows = np.where(self.labels, 1, 1 / self.draw_rates).sum()
        return float((self.labels.sum() + 0.5) / (rows + 1))

    @property
    def starting_log_odds(self) -> Array:
        return np.asarray(logit(self.base_rate) + self.offsets)

    def at_one_rate(self) -> "Sample":
        """Thinned evenly, for a learner that cannot take an offset for each row."""
        rates = np.full_like(self.draw_rates, self.draw_rates.min())
        return self.draw(self.features, self.matrix, self.labels, self.draws, rates)

    def select(self, features: Sequence[str]) -> "Sample":
        columns = [self.features.index(name) for name in features]
        return replace(self, features=features, matrix=self.matrix[:, columns])
