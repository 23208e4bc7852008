"""Fits a model that was trained elsewhere to a few matches: its level first, then some detail."""

import json
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
import xgboost as xgb

from pitchhouse.learning import classifiers
from pitchhouse.learning.arrays import Array
from pitchhouse.learning.sampling import Sample

PROVIDER = "provider_id_a0"
# Deeper trees or longer steps lost accuracy on one club's season.
TREES = {"max_depth": 2, "eta": 0.05, "colsample_bytree": 0.6, "reg_lambda": 100}
MAX_ROUNDS = 100
# How far a level may be out, on the log scale.
OWN_PROVIDER_SD = 0.1
OTHER_PROVIDER_SD = {"scores": 0.2, "concedes": 0.3, "goal": 0.2}
# Labelled rows that share a goal are one piece of evidence.
ROWS_PER_GOAL = {"scores": 8, "concedes": 2.5, "goal": 1}


@dataclass(frozen=True)
class Level:
    """What is expected of a provider's log-odds, against the model's, before any goal is seen."""

    shift: float
    sd: float
    rows_per_goal: float

    @classmethod
    def of(cls, target: str, relative_density: float | None) -> Level:
        """Where more actions are recorded, fewer of them lie within a few actions of a goal."""
        if relative_density is None:
            return cls(0, OWN_PROVIDER_SD, ROWS_PER_GOAL[target])
        shift = 0 if target == "goal" else -np.log(np.clip(relative_density, 0.7, 1.7))
        return cls(shift, OTHER_PROVIDER_SD[target], ROWS_PER_GOAL[target])

    def after(self, sample: Sample, predicted: Array, rows: Array) -> float:
        """The shift once these rows are seen, from a gamma prior on the rate of goals."""
        weights = np.where(sample.labels, 1, 1 / sample.draw_rates)
        expected = (weights * predicted)[rows].sum() * np.exp(self.shift)
        prior = self.rows_per_goal / self.sd**2
        return float(self.shift + np.log((sample.labels[rows].sum() + prior) / (expected + prior)))


def adapt_trees(
    stored: bytes, sample: Sample, levels: Mapping[int, Level], matches: int, seed: int
) -> bytes:
    """A level for each provider, and one more shallow tree for each match."""
    booster = xgb.Booster(model_file=bytearray(stored))
    column = sample.features.index(PROVIDER)
    providers = sample.matrix[:, column]
    predicted = booster.inplace_predict(sample.matrix) if len(providers) else np.zeros(0)
    shifts = {
        id_: level.after(sample, predicted, providers == id_) for id_, level in levels.items()
    }
    if sample.labels.any():
        # A base margin replaces the booster's intercept.
        first = sample.matrix[:1]
        intercept = booster.inplace_predict(first, predict_type="margin") - booster.inplace_predict(
            first, predict_type="margin", base_margin=np.zeros(1)
        )
        margins = intercept + sample.offsets + classifiers.shifts_for(providers, shifts)
        data = xgb.DMatrix(sample.matrix, sample.labels, base_margin=margins)
        settings = {
            **TREES,
            "objective": "binary:logistic",
            "max_bin": classifiers.BINS,
            "seed": seed,
        }
        booster = xgb.train(settings, data, min(matches, MAX_ROUNDS), xgb_model=booster)
    booster.set_attr(shifts=json.dumps({"column": column, "by_value": sorted(shifts.items())}))
    return bytes(booster.save_raw("ubj"))


def adapt_gam(stored: bytes, sample: Sample, level: Level) -> bytes:
    """Only the intercept moves, so the shapes stay those that many matches gave."""
    predicted = classifiers.load("gam", stored)(sample.matrix)
    model = json.loads(stored)
    model["ebm"]["intercept"][0] += level.after(sample, predicted, np.ones(len(predicted), bool))
    return json.dumps(model).encode()
