"""Training rows in which negatives are thinned out, as goals are rare."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.special import logit

from pitchhouse.learning.arrays import Array


@dataclass(frozen=True)
class Sample:
    """Once drawn: all positive rows, and each negative one whose draw fell below its rate."""

    features: Sequence[str]
    matrix: Array
    labels: Array
    draws: Array
    draw_rates: Array
    categories: frozenset[str] = frozenset()

    def drawn(self) -> Sample:
        rows = self.labels | (self.draws < self.draw_rates)
        columns = (self.matrix, self.labels, self.draws, self.draw_rates)
        matrix, labels, draws, rates = (column[rows] for column in columns)
        return Sample(self.features, matrix, labels, draws, rates, self.categories)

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

    def at_one_rate(self) -> Sample:
        """Thinned evenly, for a learner that cannot take an offset for each row."""
        rates = np.full_like(self.draw_rates, self.draw_rates.min())
        return replace(self, draw_rates=rates).drawn()

    def select(self, features: Sequence[str]) -> Sample:
        columns = [self.features.index(name) for name in features]
        return replace(self, features=features, matrix=self.matrix[:, columns])
