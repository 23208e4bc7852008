"""Restates DuckDB's complaints about a JSON file, whose advice is for authors of queries."""

import re

import duckdb

from pitchhouse.build.dbt_types import Session
from pitchhouse.errors import InputError

ADVICE = re.compile(r"\s*(\bTry |Did you mean|\n\nLINE ).*", re.DOTALL)


def run_reading_files(session: Session, statements: str) -> None:
    try:
        session.execute(f"begin; {statements}; commit")
    except duckdb.Error as error:
        session.rollback()
        cause = ADVICE.sub("", str(error).removeprefix("Invalid Input Error: "))
        if cause.startswith("JSON transform error"):
            cause += ". The file is not laid out as its provider ships it"
        raise InputError(cause.rstrip(".") + ".") from None
