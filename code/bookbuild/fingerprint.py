"""A short name that changes whenever some files do."""

import hashlib
from pathlib import Path


def fingerprint(*files_and_folders: Path) -> str:
    digest = hashlib.sha256()
    for given in files_and_folders:
        for path in [given, *sorted(given.rglob("*"))]:
            if path.is_file() and "__pycache__" not in path.parts:
                digest.update(path.read_bytes())
    return digest.hexdigest()[:10]
