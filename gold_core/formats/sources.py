"""The files to import, whether they lie in a folder, in a zip or loose. Nothing is unpacked."""

import json
import os
import posixpath
import re
import unicodedata
import zlib
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from gold_core.errors import InputError
from gold_core.formats.annotation import relative_name
from gold_core.formats.notes import Notes

MAX_FILE_BYTES = 100_000_000
MAX_ZIP_BYTES = 4_000_000_000
MAX_ZIP_FILES = 100_000
MAX_JSON_PARTS = 4_000_000  # lists and objects: each takes up to 70 times its bytes in memory
_UTF8_FLAG = 0x800


class Source(ABC):
    """Files by their relative names. `claimed` are those that some record has accounted for."""

    def __init__(self, names: Iterable[str]) -> None:
        self.names = sorted((name for name in names if not _is_hidden(name)), key=_natural)
        self.claimed: set[str] = set()
        self._spellings = {unicodedata.normalize("NFC", name): name for name in self.names}

    @abstractmethod
    def size(self, name: str) -> int | None:
        """A file's size in bytes, or None if there is no such file."""

    @abstractmethod
    def _open(self, name: str) -> IO[bytes]: ...

    def claim(self, neighbour: str, *places: str) -> str | None:
        """The first of some places, relative to the folder of `neighbour`, that holds a file.

        macOS stores `é` as a letter and an accent, and a record may spell it either way.
        """
        for place in places:
            asked = posixpath.normpath(posixpath.join(posixpath.dirname(neighbour), place))
            composed, parted = (unicodedata.normalize(form, asked) for form in ("NFC", "NFD"))
            for name in dict.fromkeys([asked, self._spellings.get(composed, composed), parted]):
                if self.size(name) is not None:
                    self.claimed.add(name)
                    return name
        return None

    def claim_folder(self, neighbour: str, folder: str) -> str | None:
        """Claim all that is in a folder beside `neighbour`, and give its name if it holds any."""
        prefix = posixpath.join(posixpath.dirname(neighbour), folder, "")
        inside = [name for name in self.names if name.startswith(prefix)]
        self.claimed.update(inside)
        return prefix if inside else None

    def missing(self, picture: str) -> InputError:
        """The error for a picture that a record names, and that is not here."""
        return InputError(f"The picture {picture} is missing.")

    def read(self, name: str) -> bytes:
        """A file's bytes."""
        size = self.size(name) or 0
        if size > MAX_FILE_BYTES:
            raise InputError(f"The file is larger than {MAX_FILE_BYTES // 10**6} MB.")
        try:
            with self._open(name) as file:
                return file.read(size + 1)  # the extra byte reaches a zip's checksum
        except (BadZipFile, zlib.error, EOFError, NotImplementedError):
            raise InputError("The file is cut off or damaged.") from None
        except OSError as error:
            raise InputError(f"The file can't be read: {error.strerror}.") from None

    def read_json(self, name: str) -> Any:
        """A JSON file's value."""
        return parse_json(self.read(name), f"The file {posixpath.basename(name)}")


class _Disk(Source):
    """Listed files. Records may also use the unlisted ones in `folders`."""

    def __init__(self, listed: dict[str, Path], folders: Iterable[Path]) -> None:
        super().__init__(listed)
        self._listed, self._folders = listed, list(folders)

    def size(self, name: str) -> int | None:
        path = self._path(name)
        return path.stat().st_size if path else None

    def _open(self, name: str) -> IO[bytes]:
        return (self._path(name) or self._listed[name]).open("rb")

    def _path(self, name: str) -> Path | None:
        paths = [self._listed[name]] if name in self._listed else self._unlisted(name)
        return next(filter(os.path.isfile, paths), None)  # false, too, for a name that is too long

    def _unlisted(self, name: str) -> list[Path]:
        return [folder / name for folder in self._folders]


class _Loose(_Disk):
    """Single files may be uploads, so nothing above their folders is looked at."""

    def _unlisted(self, name: str) -> list[Path]:
        return [] if name.startswith("..") else super()._unlisted(name)


class _Zip(Source):
    def __init__(self, archive: ZipFile, notes: Notes) -> None:
        members = [member for member in archive.infolist() if not member.filename.endswith("/")]
        if len(members) > MAX_ZIP_FILES:
            raise InputError(f"The zip holds more than {MAX_ZIP_FILES:,} files.")
        if sum(member.file_size for member in members) > MAX_ZIP_BYTES:
            raise InputError(f"The zip unpacks to more than {MAX_ZIP_BYTES // 10**9} GB.")
        self._archive = archive
        self._members: dict[str, ZipInfo] = {}
        for member in members:
            with notes.record(member.filename):
                self._members[relative_name(_name_of(member))] = member
        super().__init__(self._members)
        self._has_unclear_names = any(
            not (m.flag_bits & _UTF8_FLAG or m.filename.isascii()) for m in members
        )

    def missing(self, picture: str) -> InputError:
        if picture.isascii() or not self._has_unclear_names:
            return super().missing(picture)
        return InputError(
            f"The picture {picture} can't be found, since the zip doesn't say in which encoding "
            "its file names are. Unpack it where it was made, and import the folder."
        )

    def size(self, name: str) -> int | None:
        return self._members[name].file_size if name in self._members else None

    def _open(self, name: str) -> IO[bytes]:
        member = self._members[name]
        if member.flag_bits & 1:
            raise InputError("The file is locked with a password.")
        # zipfile unpacks the other methods without regard to the size that is asked for.
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise InputError("The file is packed by a method other than deflate.")
        return self._archive.open(member)


def open_sources(paths: Iterable[Path], notes: Notes) -> Iterator[Source]:
    """A source for each folder and zip. Other files go together, as long as their names differ."""
    loose: list[dict[str, Path]] = []
    for path in paths:
        with notes.record(path.name):
            if path.is_dir():
                files = filter(Path.is_file, path.rglob("*"))
                yield _Disk({file.relative_to(path).as_posix(): file for file in files}, [path])
            elif not path.is_file():
                raise InputError("There is no such file or folder.")
            elif path.suffix.lower() == ".zip":
                with _open_zip(path) as archive:
                    yield _Zip(archive, notes)
            elif loose and path.name not in loose[-1]:
                loose[-1][path.name] = path
            else:
                loose.append({path.name: path})
    for group in loose:
        yield _Loose(group, {path.parent for path in group.values() if path.suffix == ".json"})


def parse_json(data: bytes | str, subject: str) -> Any:
    """JSON's value, or an `InputError` in which `subject` says what was being read."""
    if isinstance(data, bytes) and data.count(b"[") + data.count(b"{") > MAX_JSON_PARTS:
        raise InputError(f"{subject} has more than {MAX_JSON_PARTS:,} lists and objects: split it.")
    try:
        return json.loads(data)
    except RecursionError:
        raise InputError(f"{subject} is nested too deeply.") from None
    except ValueError as error:
        raise InputError(f"{subject} is not valid JSON: {error}.") from None


def _name_of(member: ZipInfo) -> str:
    """macOS writes UTF-8 without the flag that says so, and zipfile then reads code page 437."""
    if not member.flag_bits & _UTF8_FLAG:
        with suppress(UnicodeError):
            return member.filename.encode("cp437").decode()
    return member.filename


def _open_zip(path: Path) -> ZipFile:
    try:
        return ZipFile(path)
    except (BadZipFile, OSError, ValueError, NotImplementedError):
        raise InputError("The file is not a zip, or is cut off.") from None


def _is_hidden(name: str) -> bool:
    return any(part.startswith((".", "__MACOSX")) for part in name.split("/"))


def _natural(name: str) -> list[str]:
    """A sorting key that puts 2.png before 10.png."""
    return [part.zfill(20) if part.isdigit() else part for part in re.split(r"(\d+)", name)]
