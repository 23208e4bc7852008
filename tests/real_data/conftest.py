"""These checks read a warehouse built from the public Wyscout set; see docs/development.md."""

import os
from pathlib import Path

import duckdb
import pytest


@pytest.fixture(scope="session")
def query():
    path = Path(os.environ["PITCHHOUSE_WAREHOUSE"]) / "pitchhouse.duckdb"
    with duckdb.connect(path, read_only=True) as warehouse:
        yield lambda sql: warehouse.sql(sql).fetchall()


@pytest.fixture(scope="session")
def serie_a_metric(query):
    def look_up(measure, target, subset="all", feature_set="execution"):
        [(value,)] = query(
            f"""select {measure} from model_metrics
            where test_set = 'wyscout:524' and target = '{target}' and subset = '{subset}'
                and feature_set = '{feature_set}' and model != 'gam'"""
        )
        return value

    return look_up
