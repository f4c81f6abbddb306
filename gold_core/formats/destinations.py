"""Where an export goes: a folder or a zip."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path, PurePosixPath
from uuid import uuid4
from zipfile import ZIP_DEFLATED, ZipFile

from gold_core.errors import InputError
from gold_core.formats.annotation import set_apart

Put = Callable[[Path, Path], object]
"""Gives a finished draft its place, or refuses to."""


class Destination(ABC):
    """Takes files by their relative names."""

    def __init__(self) -> None:
        self._pictures: set[str] = set()

    @abstractmethod
    def write(self, name: str, data: bytes) -> None:
        """Write a file whole, or not at all."""

    def write_picture(self, name: str, data: bytes, folder: str = "") -> str:
        """Write a picture in `folder`, and give its name, set apart if another file has it."""
        while not self._is_free(folder + name, data):
            name = set_apart(name, sha256(data).hexdigest())
        self._pictures.add((folder + name).casefold())
        if data:  # one that is lost only takes its name
            self.write(folder + name, data)
        return name

    def _is_free(self, name: str, data: bytes) -> bool:
        folded = PurePosixPath(name.casefold())
        return self._pictures.isdisjoint(map(str, (folded, *folded.parents)))


class _Folder(Destination):
    def __init__(self, folder: Path, put: Put) -> None:
        super().__init__()
        self._folder, self._put = folder, put

    def write(self, name: str, data: bytes) -> None:
        if Path(name).anchor:  # on Windows, "c:1.png" names a drive
            raise InputError(f"The name {name} leads outside its folder.")
        path = self._folder / name
        if not (path.is_file() and path.read_bytes() == data):
            with replacing(path, self._put) as draft:
                draft.write_bytes(data)

    def _is_free(self, name: str, data: bytes) -> bool:
        path = self._folder / name
        is_other = path.is_dir() or (bool(data) and path.exists() and path.read_bytes() != data)
        return super()._is_free(name, data) and not is_other


class _Zip(Destination):
    def __init__(self, archive: ZipFile) -> None:
        super().__init__()
        self._archive = archive

    def write(self, name: str, data: bytes) -> None:
        self._archive.writestr(name, data)


@contextmanager
def open_destination(out: Path, put: Put = Path.replace) -> Iterator[Destination]:
    """A zip if `out` ends in `.zip`, or else a folder, whose other files stay."""
    try:
        if out.suffix.lower() == ".zip":
            with replacing(out, put) as draft, ZipFile(draft, "w", ZIP_DEFLATED) as archive:
                yield _Zip(archive)
        else:
            out.mkdir(parents=True, exist_ok=True)
            yield _Folder(out, put)
    except OSError as error:
        raise InputError(f"{out.name} can't be written: {error.strerror}.") from None


@contextmanager
def replacing(path: Path, put: Put = Path.replace) -> Iterator[Path]:
    """A file to write, which becomes `path` only if the block ends well."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid4().hex}.part")
    try:
        yield draft
        put(draft, path)
    finally:
        draft.unlink(missing_ok=True)
