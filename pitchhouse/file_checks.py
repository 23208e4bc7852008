"""Refuses a file that is cut off or beyond the stated limits, before anything parses it."""

import gzip
import zlib
from pathlib import Path

import numpy as np

from pitchhouse.errors import InputError

MAX_BYTES = 2 * 10**9
MAX_NESTING = 100
CHUNK = 2**19


def check_file(path: Path) -> bytes:
    """Returns the file's first bytes, unzipped, for telling what it holds."""
    is_json = ".json" in path.name.lower()
    opener = gzip.open if path.suffix.lower() == ".gz" else open
    try:
        depth = 0
        with opener(path, "rb") as file:
            chunk = head = file.read(CHUNK)
            tail, read = b"", 0
            while is_json and chunk and read <= MAX_BYTES:
                depth = _check_nesting(path, chunk, depth)
                tail, read = chunk if not chunk.isspace() else tail, read + len(chunk)
                chunk = file.read(CHUNK)
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{path} cannot be read: {error}") from None
    check_size(path, read)
    # DuckDB reads an empty file, or an array cut off after a comma, without complaint.
    if is_json and not tail.rstrip().endswith((b"]", b"}")):
        raise InputError(f"{path} is not whole JSON: it is empty, cut off or of another format.")
    if path.suffix.lower() == ".xml" and b"<!DOCTYPE" in head:
        raise InputError(f"{path} has a DOCTYPE, which no provider's feed has. It is not read.")
    return head


def check_size(path: Path, size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(f"{path} is over the limit of {MAX_BYTES // 10**9} GB a file. Split it.")


def _check_nesting(path: Path, chunk: bytes, depth: int) -> int:
    """Counts brackets 64 bytes at a time, which costs far less than parsing does."""
    # Setting this bit turns square brackets into curly ones.
    folded = np.frombuffer(chunk.ljust(len(chunk) + -len(chunk) % 64), np.uint8) | 0x20
    opened, closed = (np.bitwise_count(np.packbits(folded == b).view(np.uint64)) for b in b"{}")
    depths = depth + np.cumsum(opened.astype(np.int32) - closed)
    if depths.max() > MAX_NESTING:
        raise InputError(f"{path} is nested beyond the limit of {MAX_NESTING} levels.")
    return int(depths[-1])
