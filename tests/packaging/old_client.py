"""Reads a published demo as a BI driver does: with DuckDB 1.x, and through SQLAlchemy."""

import sys

import duckdb
import sqlalchemy

assert duckdb.__version__.startswith("1."), duckdb.__version__
engine = sqlalchemy.create_engine(f"duckdb:///{sys.argv[1]}", connect_args={"read_only": True})
with engine.connect() as connection:
    tables = (
        connection.exec_driver_sql("select schema_name || '.' || table_name from duckdb_tables()")
        .scalars()
        .all()
    )
    assert "main.action_values" in tables
    for table in tables:
        connection.exec_driver_sql(f"select * from {table} limit 100").all()
    terms = connection.exec_driver_sql(
        "select * from action_explanations where match_id = 'wyscout:1001' and action_id = 0"
    ).all()
    assert len(terms) == 30, len(terms)
print(f"DuckDB {duckdb.__version__} read {len(tables)} tables and the explanations")
