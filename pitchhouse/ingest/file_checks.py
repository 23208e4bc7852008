"""Refuses a file that is cut off or beyond the stated limits, before anything parses it."""

import gzip
import re
import zlib
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from pitchhouse.errors import InputError
from pitchhouse.learning.arrays import Array

MAX_BYTES = 2 * 10**9
MAX_MATCH_FILE_BYTES = 10**8
MAX_NESTING = 100
JSON_SUFFIX = r"\.(nd)?jsonl?(\.gz)?$"
CHUNK = 2**19
HEAD = 2**15


def head_of(path: Path) -> bytes:
    """The file's first bytes, unzipped, for telling what it holds."""
    return next(_chunks(path, HEAD), b"")


def check_file(path: Path, kind: str | None = None) -> None:
    if path.suffix.lower() == ".xml" and b"<!DOCTYPE" in next(_chunks(path, CHUNK), b""):
        raise InputError(f"{path} has a DOCTYPE, which no provider's feed has. It is not read.")
    if not re.search(JSON_SUFFIX, path.name, re.I):
        return
    nesting, tail, size = _Nesting(), b"", 0
    for chunk in _chunks(path, CHUNK):
        tail, size = tail if chunk.isspace() else chunk, size + len(chunk)
        check_size(path, size, MAX_MATCH_FILE_BYTES if kind == "match_file" else MAX_BYTES)
        if nesting.deepest_in(chunk) > MAX_NESTING:
            raise InputError(f"{path} is nested beyond the limit of {MAX_NESTING} levels.")
    # DuckDB reads an empty file, or an array cut off after a record, without complaint.
    if nesting.depth or not tail.rstrip().endswith((b"]", b"}")):
        raise InputError(f"{path} is not whole JSON: it is empty, cut off or of another format.")


def check_size(path: Path, size: int, limit: int = MAX_BYTES) -> None:
    if size > limit:
        raise InputError(f"{path} is over the limit of {limit / 10**9:g} GB a file. Split it.")


def _chunks(path: Path, size: int) -> Iterator[bytes]:
    opener = gzip.open if path.suffix.lower() == ".gz" else open
    try:
        with opener(path, "rb") as file:
            while chunk := file.read(size):
                yield chunk
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{path} cannot be read: {error}") from None


class _Nesting:
    """Counts the brackets outside strings 64 bytes at a time, for far less than parsing costs."""

    def __init__(self) -> None:
        self.depth, self.quotes, self.open_escape = 0, 0, b""

    def deepest_in(self, chunk: bytes) -> int:
        text = self.open_escape + chunk
        if b"\\" in text:
            text = text.replace(b"\\\\", b"  ").replace(b'\\"', b"  ")
        self.open_escape = b"\\" * text.endswith(b"\\")
        characters = np.frombuffer(text.ljust(len(text) + -len(text) % 64), np.uint8)
        outside = ~self._inside_strings(_bits(characters == ord('"')))
        # Setting this bit turns square brackets into curly ones.
        folded = characters | 0x20
        opened, closed = (np.bitwise_count(_bits(folded == b) & outside) for b in b"{}")
        depths = self.depth + np.cumsum(opened.astype(np.int32) - closed)
        self.depth = int(depths[-1])
        return int(depths.max())

    def _inside_strings(self, quotes: Array) -> Array:
        """A byte is inside when an odd number of quotes precede it."""
        counts = np.bitwise_count(quotes).astype(np.uint64)
        before = np.cumsum(counts) - counts + self.quotes
        self.quotes = int(before[-1] + counts[-1])
        for shift in (1, 2, 4, 8, 16, 32):
            quotes ^= quotes << shift
        return np.where(before % 2, ~quotes, quotes)


def _bits(marks: Array) -> Array:
    return np.packbits(marks, bitorder="little").view("<u8")
