"""Logistic regression, kept as its coefficients in JSON."""

import json
from dataclasses import asdict, dataclass

import numpy as np
from scipy.special import expit

from pitchhouse.learning.arrays import Array
from pitchhouse.learning.sampling import Sample


@dataclass(frozen=True)
class Term:
    """A column measured from its mean, or whether it holds one category."""

    column: int
    category: float | None = None
    mean: float = 0

    def values(self, matrix: Array) -> Array:
        values = matrix[:, self.column].astype(np.float64)
        if self.category is None:
            return np.nan_to_num(values - self.mean)
        return np.asarray(np.nan_to_num(values, nan=-1) == self.category, np.float64)


@dataclass(frozen=True)
class Logistic:
    terms: list[Term]
    weights: list[float]
    intercept: float

    @classmethod
    def load(cls, stored: bytes) -> Logistic:
        model = json.loads(stored)
        return cls(**model | {"terms": [Term(**term) for term in model["terms"]]})

    def __call__(self, matrix: Array) -> Array:
        parts = zip(self.terms, self.weights, strict=True)
        return np.asarray(expit(self.intercept + sum(w * term.values(matrix) for term, w in parts)))


def fit(sample: Sample, seed: int) -> bytes:
    from sklearn.linear_model import LogisticRegression

    even = sample.at_one_rate()
    terms = []
    for column, (name, values) in enumerate(zip(even.features, even.matrix.T, strict=True)):
        if name in sample.categories:
            terms += [Term(column, float(id_)) for id_ in np.unique(np.nan_to_num(values, nan=-1))]
        elif not np.isnan(values).all():
            terms.append(Term(column, mean=float(np.nanmean(values, dtype=np.float64))))
    design = np.array([term.values(even.matrix) for term in terms], np.float32).T
    is_number = np.array([term.category is None for term in terms])
    spreads = design.std(axis=0, dtype=np.float64)
    scales = np.where(is_number & (spreads > 0), spreads, 1)
    design /= scales
    regression = LogisticRegression(max_iter=1000).fit(design, even.labels)
    intercept = float(regression.intercept_[0] - even.offsets[0])
    model = Logistic(terms, (regression.coef_[0] / scales).tolist(), intercept)
    return json.dumps(asdict(model)).encode()
