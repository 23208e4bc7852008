"""An Explainable Boosting Machine, kept as interpret's JSON. Predicting is a look-up per term."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise, product
from typing import Any

import numpy as np
from scipy.special import expit

from pitchhouse.learning.arrays import Array
from pitchhouse.learning.sampling import Sample

# One bag and large steps, as the library's defaults would take longer than the whole build.
SETTINGS = {
    "interactions": 3,
    "outer_bags": 1,
    "validation_size": 0,
    "greedy_ratio": 0,
    "max_rounds": 200,
    "learning_rate": 0.2,
    "smoothing_rounds": 100,
    "interaction_smoothing_rounds": 100,
    "max_bins": 64,
    "max_interaction_bins": 16,
    "min_samples_leaf": 20,
    # Unchecked steps overshoot on rare, near-certain states such as own goals, and diverge.
    "max_delta_step": 3,
    "reg_lambda": 0.2,
    "n_jobs": 1,
}
MISSING_BIN, UNSEEN_BIN = 0, -1
Bin = tuple[int, float | None, float | None]


def fit_estimator(sample: Sample, seed: int) -> Any:
    # The import is slow, and a build that keeps its models never needs it.
    from interpret.glassbox import ExplainableBoostingClassifier

    estimator = ExplainableBoostingClassifier(
        feature_names=list(sample.features),
        feature_types=[
            "nominal" if f in sample.categories else "continuous" for f in sample.features
        ],
        random_state=seed,
        **SETTINGS,
    )
    return estimator.fit(sample.matrix, sample.labels, init_score=sample.offsets)


def fit(sample: Sample, seed: int) -> bytes:
    estimator = fit_estimator(sample, seed)
    return json.dumps(estimator.to_jsonable(detail="interpretable")).encode()


@dataclass(frozen=True)
class Gam:
    features: dict[str, dict[str, Any]]
    terms: list[dict[str, Any]]
    intercept: float

    @classmethod
    def load(cls, stored: bytes) -> Gam:
        model = json.loads(stored)["ebm"]
        features = {feature["name"]: feature for feature in model["features"]}
        return cls(features, model["terms"], model["intercept"][0])

    def __call__(self, matrix: Array) -> Array:
        columns = dict(zip(self.features, matrix.T, strict=True))

        @cache
        def bin_numbers(name: str, dimensions: int) -> Array:
            values = columns[name]
            numbers, lows, highs = np.array(self._bins(name, dimensions)[1:]).T
            at = np.searchsorted(lows, values, "right") - 1
            found = np.where((at >= 0) & (values < highs[at]), numbers.astype(int)[at], UNSEEN_BIN)
            return np.asarray(np.where(np.isnan(values), MISSING_BIN, found))

        log_odds = np.full(len(matrix), self.intercept)
        for term in self.terms:
            names = term["term_features"]
            log_odds += np.array(term["scores"])[tuple(bin_numbers(n, len(names)) for n in names)]
        return np.asarray(expit(log_odds))

    def shape_rows(self) -> Iterator[dict[str, Any]]:
        """One row per bin of each term."""
        support = int(sum(self.terms[0]["bin_weights"]))
        yield {"term": "intercept", "bin": 0, "score": self.intercept, "support": support}
        for term in self.terms:
            names = term["term_features"]
            scores, weights = np.array(term["scores"]), np.array(term["bin_weights"])
            for number, cell in enumerate(product(*(self._bins(n, len(names)) for n in names))):
                index = tuple(index for index, _, _ in cell)
                row = {
                    "term": " & ".join(names),
                    "bin": number,
                    "score": scores[index],
                    "support": int(weights[index]),
                }
                for which, name, (_, low, high) in zip(
                    ("first", "second"), names, cell, strict=False
                ):
                    row[f"{which}_feature"] = name
                    row[f"{which}_from"], row[f"{which}_below"] = low, high
                yield row

    def _bins(self, name: str, dimensions: int) -> list[Bin]:
        """Index and range of each bin, the missing values' first. A category's is one id wide."""
        feature = self.features[name]
        levels = feature.get("categories") or feature["cuts"]
        level = levels[min(dimensions, len(levels)) - 1]
        if "categories" in feature:
            ids = sorted((float(text), index) for index, text in enumerate(level, 1))
            ranges = [(index, value, value + 1) for value, index in ids]
        else:
            edges = pairwise([-np.inf, *level, np.inf])
            ranges = [(index, low, high) for index, (low, high) in enumerate(edges, 1)]
        return [(MISSING_BIN, None, None), *ranges]
