"""The twin of store.js, for applications in Python."""

import json
import os
from pathlib import Path


def _id_of(record):
    return next(iter(record.values()))


def _has(record_id):
    return any(_id_of(record) == record_id for record in find())


def _log(**line):
    with open(os.environ["STORE"], "a", encoding="utf-8") as file:
        file.write(json.dumps(line) + "\n")
    return line["ok"]


def find(text=""):
    records = json.loads(Path("seed.json").read_bytes())
    for line in map(json.loads, Path(os.environ["STORE"]).read_bytes().splitlines()):
        if line["ok"] and line["op"] == "save":
            records.append(line["record"])
        elif line["ok"]:
            records = [record for record in records if _id_of(record) != line["id"]]
    return [record for record in records if text.lower() in "\n".join(record.values()).lower()]


def save(record):
    return _log(op="save", id=_id_of(record), record=record, ok=not _has(_id_of(record)))


def remove(record_id):
    return _log(op="delete", id=record_id, ok=_has(record_id))
