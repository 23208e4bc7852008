"""The rules that keep the project readable, checked on dbt's manifest."""

import re
from pathlib import PurePath

import pytest

ORDER = [
    "staging",
    "inputs",
    "spadl",
    "features",
    "training",
    "core",
    "outside",
    "valuation",
    "explanation",
    "possession",
    "season",
    "match_state",
    "players",
    "pressure",
    "quality",
    "study",
    "custom",
]


@pytest.fixture(scope="module")
def models(sandbox):
    """The study's too, though a default build leaves it out."""
    disabled = [node for nodes in sandbox.manifest["disabled"].values() for node in nodes]
    nodes = [*sandbox.nodes.values(), *disabled]
    return {node["name"]: node for node in nodes if node["resource_type"] == "model"}


def folders_of(model):
    return PurePath(model["original_file_path"]).parts[1:-1]


def test_data_flows_one_way(models):
    backward = [
        (name, ref["name"])
        for name, model in models.items()
        for ref in model["refs"]
        if ref["name"] in models
        and ORDER.index(folders_of(models[ref["name"]])[0]) > ORDER.index(folders_of(model)[0])
    ]
    assert len(models) > 200
    assert backward == []


def test_a_name_shows_whether_users_may_rely_on_it(models, demo):
    patterns = {
        "staging": r"(base|stg|int)_\w+__\w+",
        "intermediate": r"int_{domain}__\w+",
        "inputs": r"input_\w+",
        "marts": r"(?!int_)(?!.*__)\w+",
    }
    published = {name for (name,) in demo.query("select table_name from information_schema.tables")}
    for name, model in models.items():
        domain, *within = folders_of(model)
        if domain != "custom":
            layer = domain if domain == "staging" or not within else within[0]
            assert re.fullmatch(patterns[layer].format(domain=domain), name)
            is_published = layer == "marts" and domain not in ("features", "study")
            assert (name in published) == is_published, name


def test_a_partition_is_declared_at_the_top_of_its_model(models):
    partitioned = [m for m in models.values() if "partition_by" in m["config"]["meta"]]
    assert len(partitioned) > 50
    for model in partitioned:
        code = model["raw_code"]
        assert "partition_by" in code[code.find("def model") + 1 :][:200], model["name"]


def test_every_model_states_its_grain_and_has_a_test(models, sandbox):
    tests = [node for node in sandbox.nodes.values() if node["resource_type"] == "test"]
    tested = {parent for test in tests for parent in test["depends_on"]["nodes"]}
    for name, model in models.items():
        if model["config"]["enabled"] and folders_of(model)[0] != "custom":
            assert "One row" in model["description"], name
            assert model["unique_id"] in tested, name


def test_no_model_after_the_input_layer_names_a_provider(models):
    providers = re.compile("wyscout|statsbomb|opta|sportec|statsperform|whoscored|kloppy", re.I)
    later = [m for m in models.values() if folders_of(m)[0] not in ("staging", "custom")]
    assert [model["name"] for model in later if providers.search(model["raw_code"])] == []
