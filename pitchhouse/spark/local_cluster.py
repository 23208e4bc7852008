"""A standalone Spark master and its workers on loopback, for trying the Spark build.

Usage: python -m pitchhouse.spark.local_cluster [WORKERS]
"""

import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Event

HOST = "127.0.0.1"
# The build that uses this cluster needs the same, or it would listen on the machine's address.
LOOPBACK = {"SPARK_LOCAL_IP": HOST}
START_SECONDS = 600
Process = subprocess.Popen[bytes]


@dataclass(frozen=True)
class Cluster:
    master: str
    workers: list[Process]
    # A worker's executors, and the shards that they are working on, are under its folder.
    folders: list[Path]


def kill(process: Process) -> None:
    """With its executors, and with no chance to say so, as when a machine is lost."""
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()


@contextmanager
def losing_a_worker(cluster: Cluster) -> Iterator[None]:
    """Kills the first worker that is in the middle of a shard, however long that takes to come."""
    ended = Event()

    def kill_when_busy() -> bool:
        while not ended.wait(0.1):
            for worker, folder in zip(cluster.workers, cluster.folders, strict=True):
                if any(folder.glob("tmp*/run/pitchhouse")):
                    kill(worker)
                    return True
        return False

    with ThreadPoolExecutor() as pool:
        killed = pool.submit(kill_when_busy)
        try:
            yield
        finally:
            ended.set()
    if not killed.result():
        raise RuntimeError("No worker was ever busy, so none was lost.")


@contextmanager
def local_cluster(workers: int = 2) -> Iterator[Cluster]:
    """Each worker has one core."""
    with socket.create_server((HOST, 0)) as probe:
        port = probe.getsockname()[1]
    master = f"spark://{HOST}:{port}"
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        stack.enter_context(
            _daemon("master.Master", ["--port", str(port)], scratch / "master", "elected leader")
        )
        folders = [scratch / f"worker{number}" for number in range(workers)]
        options = ["--cores", "1", "--memory", "1g", "--work-dir", ".", master]
        started = [
            stack.enter_context(_daemon("worker.Worker", options, folder, "registered with master"))
            for folder in folders
        ]
        yield Cluster(master, started, folders)


@contextmanager
def _daemon(role: str, options: list[str], folder: Path, when_ready: str) -> Iterator[Process]:
    from pyspark import __file__ as pyspark_file

    home, log = Path(pyspark_file).parent, folder / "log"
    folder.mkdir()
    environment = {
        "SPARK_HOME": str(home),
        "SPARK_DAEMON_JAVA_OPTS": "-Dspark.master.rest.enabled=false",
        "SPARK_LOCAL_DIRS": str(folder),
        "TMPDIR": str(folder),
    }
    command = [str(home / "bin/spark-class"), f"org.apache.spark.deploy.{role}"]
    with log.open("w") as output:
        process = subprocess.Popen(
            [*command, "--host", HOST, "--webui-port", "0", *options],
            cwd=folder,
            env=os.environ | LOOPBACK | environment,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
    try:
        deadline = time.monotonic() + START_SECONDS
        while when_ready not in log.read_text():
            if process.poll() is not None or time.monotonic() > deadline:
                sys.exit(f"Spark's {role} did not start. It needs Java 17.\n{log.read_text()}")
            time.sleep(0.2)
        yield process
    finally:
        kill(process)


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), local_cluster(*map(int, sys.argv[1:2])) as cluster:
        build = f"SPARK_LOCAL_IP={HOST} dbt build --vars '{{spark_master: \"{cluster.master}\"}}'"
        print(f"In another terminal: {build}\nCtrl-C stops the cluster.", flush=True)
        signal.pause()
