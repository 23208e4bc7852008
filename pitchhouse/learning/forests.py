"""scikit-learn's random forests, kept in Treelite's format, as scikit-learn has only pickle."""

import json
from collections.abc import Callable
from typing import Any

import numpy as np

from pitchhouse.learning.arrays import Array

# Treelite and scikit-learn route NaN differently, so neither is given any.
MISSING = -1e6


def fit(matrix: Array, labels: Array, seed: int, **notes: Any) -> bytes:
    import treelite
    from sklearn.ensemble import RandomForestClassifier

    forest = RandomForestClassifier(100, min_samples_split=50, random_state=seed, n_jobs=-1)
    model = treelite.sklearn.import_model(forest.fit(_filled(matrix), labels))
    notes["classes"] = forest.classes_.astype(int).tolist()
    model.get_header_accessor().set_field("attributes", json.dumps(notes))
    return bytes(model.serialize_bytes())


def load(stored: bytes, classes: int) -> tuple[Callable[[Array], Array], dict[str, Any]]:
    """A function that gives one column of probabilities per class, and the notes saved with it."""
    import treelite

    model = treelite.Model.deserialize_bytes(stored)
    notes = json.loads(str(model.get_header_accessor().get_field("attributes")))

    def predict(matrix: Array) -> Array:
        probabilities = np.zeros((len(matrix), classes))
        probabilities[:, notes["classes"]] = treelite.gtil.predict(model, _filled(matrix))[:, 0]
        return probabilities

    return predict, notes


def _filled(matrix: Array) -> Array:
    # scikit-learn splits on float32, and Treelite compares in float64.
    return np.ascontiguousarray(np.nan_to_num(matrix.astype(np.float32), nan=MISSING), np.float64)
