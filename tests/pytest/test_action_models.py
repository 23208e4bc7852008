import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pytest

from pitchhouse.errors import InputError
from pitchhouse.learning.feature_sets import Features
from pitchhouse.learning.metrics import binary_scores
from pitchhouse.valuation.action_models import predict, train

DECISION = ["decision_p_scores", "decision_p_concedes"]
# Far enough apart that no changed action is in another's window.
CHANGED = "action_id % 5 = 0"


def features_in(session, *more):
    columns = [*session.table("action_features").columns, *more]
    return Features.among(columns, session.table("feature_list").to_arrow_table())


def probabilities(demo, replacements, rows):
    """The stored models' output for `rows`, with the real features SQL run on changed actions."""
    with demo.working() as session:
        session.sql(
            f"create temp view changed as select * replace ({replacements}) from int_spadl__actions"
        )
        sql = demo.compiled("action_features").replace(
            '"build"."main"."int_spadl__actions"', "changed"
        )
        features = session.sql(
            f"""from ({sql}) join int_training__folds using (match_id)
            semi join (from int_spadl__actions where {CHANGED}
                and {rows}) using (match_id, action_id)
            order by match_id, action_id"""
        ).to_arrow_table()
        return predict(session.table("action_models").to_arrow_table(), features.to_batches())


@pytest.mark.parametrize(
    ("replacements", "rows"),
    [
        (
            f"""if({CHANGED}, if(result_name = 'fail', 'success', 'fail'), result_name)
            as result_name, is_goal != ({CHANGED}) as is_goal""",
            "true",
        ),
        (
            f"""if({CHANGED}, 70, end_x) as end_x, if({CHANGED}, 5, end_y) as end_y,
            is_on_target != ({CHANGED}) as is_on_target, is_lofted != ({CHANGED}) as is_lofted""",
            "(type_name like 'shot%' or type_name like '%cross%' or type_name = 'clearance')",
        ),
    ],
    ids=["result", "end point"],
)
def test_the_outcome_moves_execution_but_not_decision_probabilities(demo, replacements, rows):
    before = probabilities(demo, "end_x as end_x", rows)
    after = probabilities(demo, replacements, rows)
    assert before.num_rows > 1000
    assert after.select(DECISION) == before.select(DECISION)
    assert after["p_scores"] != before["p_scores"]


def test_a_folds_models_know_nothing_of_its_matches(demo):
    with demo.working() as session:
        sample = session.table("int_training__sample").order("match_id, action_id").to_arrow_table()
        features = features_in(session)
    flipped = pc.xor(sample["scores"], pc.equal(sample["fold"], 0))
    tampered = sample.set_column(sample.schema.get_field_index("scores"), "scores", flipped)
    honest, other = (
        train(rows, features, [0, 1], "xgboost", seed=0) for rows in (sample, tampered)
    )
    is_same = np.array(pc.equal(honest["model"], other["model"]))
    is_scoring = np.array(pc.equal(honest["target"], pa.scalar("scores")))
    np.testing.assert_array_equal(is_same[is_scoring], np.array(honest["fold"])[is_scoring] == 0)


def test_sampling_negatives_leaves_probabilities_calibrated(demo):
    [(ratio,)] = demo.query("select sum(p_scores) / count_if(scores) from action_values")
    assert ratio == pytest.approx(1, abs=0.15)


@pytest.mark.parametrize("classifier", ["xgboost", "gam", "logistic", "random_forest"])
def test_every_classifier_is_calibrated_and_informative_on_unseen_matches(demo, classifier):
    with demo.working() as session:
        sample = session.table("int_training__sample").order("match_id, action_id").to_arrow_table()
        features = features_in(session)
        unseen = session.sql(
            """from action_features join action_labels using (match_id, action_id)
            join int_training__folds using (match_id) where fold = 0 and not is_goal_action"""
        ).to_arrow_table()
    models = train(sample, features, [0], classifier, seed=0, with_decisions=False)
    predicted = predict(models, unseen.to_batches())["p_scores"].to_numpy()
    scores = binary_scores(unseen["scores"].to_numpy(), predicted)
    assert scores["auroc"] > 0.6
    assert scores["predicted_rate"] == pytest.approx(scores["observed_rate"], rel=0.3)


def test_a_feature_must_say_when_it_is_known(demo):
    with demo.working() as session:
        assert {"result_id_a0", "result_id_a1"} & set(features_in(session).decision) == {
            "result_id_a1"
        }
        with pytest.raises(InputError, match="when the feature went_in_a0 is known"):
            features_in(session, "went_in_a0")


def test_too_little_data_to_train_afresh_says_how_much_is_needed(demo):
    with demo.working() as session:
        sample = session.table("int_training__sample").filter("match_id < 'wyscout:1005'")
        with pytest.raises(InputError, match=r"Too little data to train on.* About 30 matches"):
            train(sample.to_arrow_table(), features_in(session), [0, 1], "xgboost", seed=0)
