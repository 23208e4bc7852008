"""Which columns of `action_features` each model may see, as seeds/feature_list.csv declares."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import pyarrow as pa

from pitchhouse.errors import InputError

ACTIONS_BACK = re.compile(r"_a(\d+)$")


@dataclass(frozen=True)
class Features:
    execution: list[str]
    decision: list[str]
    chance: list[str]
    categories: frozenset[str]

    @classmethod
    def among(cls, columns: Sequence[str], feature_list: pa.Table) -> Features:
        listed = {row["feature"]: row for row in feature_list.to_pylist()}
        declared = {
            name: listed.get(ACTIONS_BACK.sub("", name), {})
            for name in columns
            if name not in ("match_id", "action_id")
        }
        for name, row in declared.items():
            if row.get("known") not in ("before", "after", "intended"):
                raise InputError(f"Say in seeds/feature_list.csv when the feature {name} is known.")
        decision = [
            name for name, row in declared.items() if row["known"] != "after" or _is_earlier(name)
        ]
        return cls(
            execution=[name for name, row in declared.items() if row["known"] != "intended"],
            decision=decision,
            chance=[name for name in decision if declared[name]["describes_chance"]],
            categories=frozenset(name for name, row in declared.items() if row["is_category"]),
        )


def _is_earlier(name: str) -> bool:
    back = ACTIONS_BACK.search(name)
    return bool(back and int(back[1]))
