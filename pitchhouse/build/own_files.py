"""Moves finished files into a folder without replacing any that someone else wrote or edited."""

import json
from pathlib import Path

from pitchhouse.build.digests import file_digest
from pitchhouse.errors import InputError

RECORD = ".pitchhouse-files.json"


def move_into(folder: Path, drafts: dict[str, Path], option: str) -> None:
    """`drafts` maps paths within the folder to their content. All move, or none."""
    record = folder / RECORD
    written = json.loads(record.read_bytes()) if record.exists() else {}
    digests = {name: file_digest(draft) for name, draft in drafts.items()}
    for name, digest in digests.items():
        target = folder / name
        if target.exists() and file_digest(target) not in (digest, written.get(name)):
            raise InputError(
                f"{target} was not written by this command, or was edited since. Nothing was "
                f"replaced. Move it, or name another folder with {option}."
            )
    for name, draft in drafts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        draft.replace(folder / name)
    draft = record.with_suffix(".partial")
    draft.write_text(json.dumps(written | digests, indent=1), encoding="utf-8")
    draft.replace(record)
