import numpy as np
import pyarrow.compute as pc
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import skellam

from pitchhouse.season.scorelines import result_probabilities
from pitchhouse.valuation.win_probability import Stoppages, predict_minutes, train

expected_goals = st.floats(0.001, 4)


@pytest.fixture(scope="module")
def states(demo):
    with demo.working() as session:
        return session.table("int_match_state__minute_contexts").to_arrow_table()


@given(expected_goals, expected_goals, st.integers(-20, 20))
def test_results_follow_the_difference_of_two_poissons(home, away, lead):
    [chances] = result_probabilities(np.array([home]), np.array([away]), np.array([lead]))
    margin = skellam(home, away, loc=lead)
    assert chances == pytest.approx([margin.sf(0), margin.pmf(0), margin.cdf(-1)], abs=1e-5)


def test_time_left_uses_the_stoppages_of_other_matches():
    stoppages = Stoppages(first_half=np.array([1.0, 3.0]), second_half=np.array([2.0, 6.0]))
    clock = {
        "period_id": np.array([1, 2, 2, 2, 3]),
        "regular_minutes": np.array([45, 45, 45, 45, 15]),
        "time_seconds": np.array([0, 44, 48, 60, 0]) * 60,
    }
    assert stoppages.minutes_left(clock).tolist() == [96, 5, 3, 0.25, 34]


@pytest.mark.parametrize("kind", ["poisson", "random_forest"])
def test_a_match_is_predicted_without_its_own_future(states, kind):
    is_held_out = pc.equal(states["fold"], 0)
    tampered = states
    for name in ("final_home_goals", "stoppage_minutes"):
        changed = pc.if_else(is_held_out, pc.add(states[name], 3), states[name])
        tampered = tampered.set_column(states.schema.get_field_index(name), name, changed)
    honest, other = (
        predict_minutes(train(rows, [0], kind, seed=0), rows.filter(is_held_out).to_batches())
        for rows in (states, tampered)
    )
    assert honest == other


def test_a_prediction_does_not_depend_on_its_batch(states):
    models = train(states, [0, 1], "poisson", seed=0)
    rows = states.filter(pc.equal(states["fold"], 0)).slice(0, 150)
    together, one_by_one = (predict_minutes(models, rows.to_batches(size)) for size in (150, 1))
    assert together == one_by_one
