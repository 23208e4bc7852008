import duckdb
import numpy as np
import pytest

from pitchhouse.learning.arrays import as_matrix
from pitchhouse.learning.gam import Gam


@pytest.fixture(scope="module")
def sums(demo):
    """The published view, summed for every action of the demo."""
    with duckdb.connect(demo.published, read_only=True) as published:
        return published.sql(
            """select match_id, action_id,
                sum(contribution) filter (target = 'scores') as scores,
                sum(contribution) filter (target = 'concedes') as concedes,
                sum(value_contribution) as value,
                count_if(term = 'turnover') as turnover_rows,
                count_if(term = 'restart') as restart_rows,
                count(*) as rows
            from action_explanations group by all"""
        ).to_arrow_table()


def test_contributions_give_the_models_prediction_for_every_action(demo, sums):
    checked = 0
    with demo.working() as session:
        session.register("sums", sums)
        for model in session.table("gam_models").to_arrow_table().to_pylist():
            rows = session.sql(
                f"""from action_features join sums using (match_id, action_id)
                join int_training__folds using (match_id) where fold = {model["fold"]}"""
            ).to_arrow_table()
            gam = Gam.load(model["model"])
            assert sorted(len(term["term_features"]) for term in gam.terms) == [1] * 10 + [2] * 3
            np.testing.assert_allclose(
                1 / (1 + np.exp(-rows[model["target"]].to_numpy())),
                gam(as_matrix(rows, model["features"])),
                atol=1e-6,
            )
            checked += rows.num_rows
    assert [(checked / 2,)] == demo.query("select count(*) from actions")


def test_value_explanations_sum_to_the_gam_value_with_rows_for_turnovers_and_restarts(demo, sums):
    with demo.working() as session:
        session.register("sums", sums)
        [(worst, wrong_rows)] = session.sql(
            """select max(abs(value - vaep_value)), count_if(
                turnover_rows != 2 * (follows = 'turnover')::int
                or restart_rows != 2 * (follows = 'restart')::int
                or rows != 28 + turnover_rows + restart_rows
            )
            from sums full join gam_action_values using (match_id, action_id)"""
        ).fetchall()
    assert worst < 1e-6
    assert wrong_rows == 0


def test_an_ordinary_build_leaves_the_study_out(demo):
    assert demo.query("select count(*) from duckdb_tables() where table_name like 'study%'") == [
        (0,)
    ]
