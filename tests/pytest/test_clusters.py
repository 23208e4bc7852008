import numpy as np
import pyarrow as pa
from hypothesis import given
from hypothesis import strategies as st

from pitchhouse.players.clusters import KEYS, TIER_VALUES, assign, elbow_curve, name_centres

SHAPES = {
    "rises": (0, 1, 2),
    "falls": (2, 1, 0),
    "peaks in the middle": (0, 2, 0),
    "dips in the middle": (2, 0, 2),
    "steady": (1, 1, 1),
}


def planted_profiles(per_shape):
    random = np.random.default_rng(0)
    return pa.Table.from_pylist(
        [
            dict.fromkeys(KEYS, "same")
            | {"player_id": f"{shape}/{number}"}
            | dict(zip(TIER_VALUES, random.normal(centre, 0.05), strict=True))
            for shape, centre in SHAPES.items()
            for number in range(per_shape)
        ]
    )


def test_planted_shapes_are_found_and_named():
    rows = assign(planted_profiles(10), clusters=5, seed=0).to_pylist()
    assert len(rows) == 50
    assert all(row["player_id"].startswith(row["cluster_name"] + "/") for row in rows)


def test_the_elbow_is_at_the_planted_number():
    inertia = elbow_curve(planted_profiles(10), seed=0)["inertia"].to_pylist()
    assert np.argmax(np.divide(inertia[:-1], inertia[1:])) + 2 == 5


def test_fewer_players_than_clusters_get_none():
    assert assign(planted_profiles(1), clusters=6, seed=0).num_rows == 0


@given(st.lists(st.tuples(*[st.integers(0, 1)] * 3), min_size=2, max_size=10))
def test_names_are_distinct(centres):
    names = name_centres(np.array(centres), spread=3)
    assert len(set(names)) == len(centres)


def test_a_small_dip_before_a_large_rise_is_a_rise():
    assert name_centres(np.array([[5, 2, 36]]), spread=6) == ["rises"]
