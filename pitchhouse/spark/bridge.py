"""The function through which dbt's macros reach the Spark jobs."""

import json
from threading import Lock

from pitchhouse.build.dbt_types import Session
from pitchhouse.spark.jobs import Jobs


class Bridge:
    """Runs each job once, however many models and threads ask for its rows."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.lock = Lock()
        self.jobs: dict[str, Jobs] = {}
        self.failures: dict[str, str] = {}

    def rows_of(self, run: str, project: str, model: str) -> dict[str, str | None]:
        with self.lock:
            if run not in self.jobs:
                self.jobs[run] = Jobs(self.session.cursor(), **json.loads(project))
            try:
                if run not in self.failures:
                    return {"query": self.jobs[run].rows_of(model), "failure": None}
            # Raised through DuckDB, the message would be buried in a stack trace.
            except Exception as error:
                self.failures[run] = str(error)
            return {"query": None, "failure": self.failures[run]}
