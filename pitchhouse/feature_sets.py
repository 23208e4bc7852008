"""Which columns of `action_features` each model may see."""

from collections.abc import Sequence

# What is known only once the action has been carried out. A blocked cross is never marked lofted.
OUTCOME_FEATURES = frozenset(
    f"{name}_a0"
    for name in (
        "outcome_id",
        "result_id",
        "end_x",
        "end_y",
        "end_distance",
        "end_angle",
        "dx",
        "dy",
        "movement",
        "is_lofted",
        "is_on_target",
    )
)


def feature_sets(columns: Sequence[str]) -> dict[str, list[str]]:
    features = [name for name in columns if name not in ("match_id", "action_id")]
    return {
        "execution": [name for name in features if not name.startswith("intended_")],
        "decision": [name for name in features if name not in OUTCOME_FEATURES],
    }


def is_category(feature: str) -> bool:
    return "_id_a" in feature
