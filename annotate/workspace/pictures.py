"""Pictures as they were given, in files named by the hash of their bytes."""

import os
from dataclasses import dataclass
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from sqlite3 import Connection

from gold_core.vision.image.picture import load_picture

FOLDER_NAME = "images"
THUMBNAIL_SIZE = (160, 160)


def content_hash(data: bytes) -> str:
    """The name under which these bytes are stored."""
    return sha256(data).hexdigest()


@dataclass(frozen=True)
class Picture:
    """Bytes that are known to be a picture, with its upright size."""

    data: bytes
    hash: str
    size: tuple[int, int]
    thumbnail: bytes

    @classmethod
    def of(cls, data: bytes) -> "Picture":
        """Decode the bytes once, or raise `InputError`."""
        image = load_picture(data)
        size = image.size
        image.thumbnail(THUMBNAIL_SIZE)
        image.save(thumbnail := BytesIO(), "JPEG", quality=80, optimize=True)
        return cls(data, content_hash(data), size, thumbnail.getvalue())

    def store(self, db: Connection, folder: Path) -> None:
        """Keep the picture. Its file is whole on disk before the row that names it is committed."""
        db.execute("INSERT OR IGNORE INTO pictures VALUES (?, ?)", (self.hash, self.thumbnail))
        mend(db, folder, self.data)


def intact(path: Path) -> bytes:
    """A stored picture's bytes, or none if its file is lost or damaged."""
    try:
        data = path.read_bytes()
    except OSError:
        return b""
    return data if content_hash(data) == path.name else b""


def mend(db: Connection, folder: Path, data: bytes) -> None:
    """Write the file of a stored picture, unless it is there and whole."""
    path = folder / content_hash(data)
    is_stored = db.execute("SELECT 1 FROM pictures WHERE hash = ?", (path.name,)).fetchone()
    if is_stored and not intact(path):
        folder.mkdir(exist_ok=True)
        with path.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())


def link_all(db: Connection, folder: Path, into: Path) -> None:
    """Make another folder hold just the stored pictures, as hard links."""
    into.mkdir(exist_ok=True)
    stored = {row["hash"] for row in db.execute("SELECT hash FROM pictures")}
    linked = {path.name for path in into.iterdir()}
    for name in stored - linked:
        if (folder / name).exists():
            (into / name).hardlink_to(folder / name)
    for name in linked - stored:
        (into / name).unlink()


def drop_if_unused(db: Connection, path: Path) -> None:
    """Delete a stored picture that no entry shows."""
    dropped = db.execute(
        "DELETE FROM pictures WHERE hash = :hash"
        " AND NOT EXISTS (SELECT 1 FROM entries WHERE picture = :hash)",
        {"hash": path.name},
    )
    if dropped.rowcount:
        path.unlink(missing_ok=True)
