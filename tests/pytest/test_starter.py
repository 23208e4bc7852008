from pathlib import Path

import numpy as np
import pyarrow.parquet as pq
import pytest
from scipy.special import expit

from pitchhouse import starter
from pitchhouse.learning import classifiers
from pitchhouse.learning.adaptation import PROVIDER, Level, adapt_trees
from pitchhouse.learning.sampling import Sample

FOLDER = Path(starter.__file__).parent


def test_the_starter_models_fit_todays_features(demo):
    [(definition,)] = demo.query("select definition from stored.model_version")
    shipped = pq.read_table(FOLDER / "model_version.parquet")["definition"].to_pylist()
    assert shipped == [definition], "Rebuild them: make starter DATA=<the public Wyscout set>"
    assert "They build on the starter models" in demo.first_output


def test_they_are_small_and_from_wyscout_alone():
    assert sum(path.stat().st_size for path in FOLDER.glob("*.parquet")) < 3 * 10**6
    providers = pq.read_table(FOLDER / "training_matches.parquet")["provider"]
    assert providers.unique().to_pylist() == ["wyscout"]


def states(seed, rows, providers, shifts):
    random = np.random.default_rng(seed)
    which = random.integers(len(providers), size=rows)
    matrix = np.column_stack([random.normal(size=rows), np.take(providers, which)]).astype("f")
    labels = random.random(rows) < expit(matrix[:, 0] - 3.5 + np.take(shifts, which))
    return Sample(("danger", PROVIDER), matrix, labels, np.zeros(rows), np.ones(rows))


def test_each_provider_gets_its_own_level_and_no_matches_leave_the_prior():
    stored = classifiers.fit("xgboost", states(0, 60_000, [1], [0]), seed=0)
    levels = {1: Level.of("scores", None), 2: Level.of("scores", 1.25)}
    seen, unseen = (states(seed, 80_000, [1, 2], [0, -0.6]) for seed in (1, 2))
    is_new = unseen.matrix[:, 1] == 2

    adapted = classifiers.load("xgboost", adapt_trees(stored, seen, levels, 20, 0))(unseen.matrix)
    for rows in (is_new, ~is_new):
        assert adapted[rows].mean() == pytest.approx(unseen.labels[rows].mean(), rel=0.1)

    nothing = states(0, 0, [1], [0])
    before, after = (
        classifiers.load("xgboost", model)(unseen.matrix)
        for model in (stored, adapt_trees(stored, nothing, levels, 0, 0))
    )
    np.testing.assert_allclose(after[~is_new], before[~is_new], rtol=1e-4)
    assert np.median(after[is_new] / before[is_new]) == pytest.approx(0.8, abs=0.01)


def test_a_keepers_pick_up_looks_like_a_type_that_the_models_know(sandbox):
    actions = (
        "select * replace ('keeper_pick_up' as type_name) from built.int_spadl__actions limit 9"
    )
    assert sandbox.run(
        """select distinct type_name from action_features
        join built.action_types on type_id = type_id_a0""",
        int_spadl__actions=actions,
    ) == [("pass",)]


@pytest.mark.parametrize(("base", "issues"), [("starter", 0), ("null::varchar", 2)])
def test_models_trained_afresh_that_know_nothing_are_an_error(sandbox, base, issues):
    assert sandbox.run(
        "select count(*) from data_issues where kind = 'weak_models'",
        training_metrics="select * replace (1.001 as nbs) from built.training_metrics",
        model_version=f"select * replace ({base} as starter) from built.model_version",
    ) == [(issues,)]


def test_nobody_is_ranked_among_a_handful(demo):
    assert demo.query(
        """select distinct regular_peers >= 12, stable_percentile is not null
        from player_ratings where is_regular order by 1"""
    ) == [(False, False), (True, True)]
