"""Needs the spark extra and Java 17."""

import shutil

import providers
import pytest
from project import Project, editing

from pitchhouse.demo import write_demo
from pitchhouse.spark.local_cluster import LOOPBACK, local_cluster, losing_a_worker
from pitchhouse.spark.shard import SAVED_PARSE

WORKING_TABLES = ("action_features", "action_labels", "int_valuation__action_probabilities")


@pytest.fixture(scope="module")
def cluster():
    with pytest.MonkeyPatch.context() as patch, local_cluster(workers=2) as started:
        for name, value in LOOPBACK.items():
            patch.setenv(name, value)
        yield started


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    """The demo in two shards. Other providers are in the first, and one match is in both."""
    folder = tmp_path_factory.mktemp("club's [données] *")
    write_demo(folder)
    providers.write_wyscout_v3(folder, 1001, 9003)
    providers.write_statsbomb(folder, range(1001, 1003))
    providers.write_spadl(folder, 1001)
    providers.write_opta(folder)
    with editing(folder / "wyscout/events_Pantry_League.json") as events:
        copied = [event for event in events if event["matchId"] == 1001]
    with editing(folder / "wyscout/events_Liga_Nebulosa.json") as events:
        events += copied[:500]
    return folder


def test_spark_gives_the_one_machine_results_though_a_worker_is_lost(cluster, data, tmp_path):
    alone = Project(tmp_path / "alone")
    spread = Project(tmp_path / "club's [spread]")
    alone.build(data_dir=data)
    settings = {"data_dir": data, "spark_master": cluster.master, "spark_shard_mb": 25}
    with losing_a_worker(cluster):
        output = spread.build(**settings)
    assert "Lost executor" in output
    for job in (
        "read",
        "convert",
        "int_valuation__action_probabilities",
        "int_explanation__probabilities",
    ):
        assert f"Spark job {job}: running 2 of 2 shards" in output
    assert list(spread.warehouse.glob(f"spark-*/project/*/{SAVED_PARSE}"))
    assert spread.fingerprints() == alone.fingerprints()
    assert spread.working_fingerprints(WORKING_TABLES) == alone.working_fingerprints(WORKING_TABLES)

    # A failed job publishes nothing, and says which file is at fault.
    before = spread.published.read_bytes()
    cut = data / "wyscout/more_events.json"
    cut.write_text('[{"id": 1},')
    output = spread.build(succeeds=False, **settings)
    cut.unlink()
    assert "Spark job read: running 1 of 2 shards" in output
    assert "more_events.json is not whole JSON" in output
    assert spread.published.read_bytes() == before

    # The same warehouse goes on without the cluster and its files.
    [storage] = spread.warehouse.glob("spark-*")
    shutil.rmtree(storage)
    spread.build(data_dir=data)
    assert spread.fingerprints() == alone.fingerprints()
