"""The one rule for `--out`: a job replaces only what it wrote itself and nobody has changed since.

A hidden ledger, in the output's folder or beside its file, says which job wrote which bytes.
"""

import filecmp
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from hashlib import file_digest, sha256
from pathlib import Path
from uuid import uuid4

from pydantic import BaseModel

from gold_core.errors import InputError
from gold_core.formats.destinations import Put, replacing

LEDGER = ".geogloss-written"
PARSER_FILES = ("*.safetensors", "calibration.json")
MODEL_FILES = ("*.safetensors", "*config.json", "recipe.json", "tokenizer*", "checkpoint.pt")
RETRIEVER_FILES = ("*.safetensors", "retriever.json", "bank.jsonl.gz")


class _Ledger(BaseModel):
    """`files` has each file's job and digest. A job that was killed is still `running`."""

    jobs: dict[str, frozenset[str]] = {}
    files: dict[str, tuple[str, str]] = {}
    running: str = ""


class Output:
    """What one job may write at `out`.

    `job` lists what makes it this job: its command, its inputs' paths, and the options that change
    what it is for. With more inputs it is still the same job.
    """

    def __init__(self, out: Path, job: Iterable[object], *, force: bool = False) -> None:
        self._out, self._force = out.resolve(), force
        parts = [part.resolve() if isinstance(part, Path) else part for part in job]
        self._inputs = {part for part in parts if isinstance(part, Path)}
        self._job = frozenset(_short(ascii(part)) for part in parts)
        self._name = _short(" ".join(sorted(self._job)))

    @contextmanager
    def staged(self) -> Iterator[Put]:
        """Gives a `Put` for whole files. None takes its place unless the block ends well."""
        ledger, waiting = self._read(), dict[Path, Path]()
        if self._out.suffix.lower() == ".zip":  # which comes last, after all the work
            self._check(self._out, ledger)

        def put(draft: Path, path: Path) -> None:
            if not (path.is_file() and filecmp.cmp(draft, path, shallow=False)):
                self._check(path, ledger)
            kept = waiting.setdefault(path, draft.with_name(f".{uuid4().hex}.part"))
            draft.replace(kept)

        with self._plain_errors():
            try:
                yield put
                for path, draft in waiting.items():
                    draft.replace(path)
                if waiting:
                    self._note(waiting)
            finally:
                for draft in waiting.values():
                    draft.unlink(missing_ok=True)

    @contextmanager
    def in_place(self, *patterns: str, is_own: Callable[[], bool] = bool) -> Iterator[None]:
        """For a job that itself writes the file `out`, or the files of some `patterns` in it.

        `is_own` may tell from their content that the files are this job's.
        """
        is_stream = not patterns and self._out.exists() and not self._out.is_file()
        if is_stream or os.environ.get("RANK", "0") != "0":  # the first process speaks for all
            with self._plain_errors():
                yield
            return

        def files() -> list[Path]:
            found = [path for one in patterns for path in self._out.glob(one)]
            return list(filter(Path.is_file, found if patterns else [self._out]))

        with self._plain_errors():
            ledger = self._read()
            refusals = list(filter(None, (self._refusal(path, ledger) for path in files())))
            if refusals and not is_own():
                raise InputError(refusals[0])
            (self._out if patterns else self._out.parent).mkdir(parents=True, exist_ok=True)
            before = {path: _stamp(path) for path in files()}
            self._write(ledger, running=True)
            try:
                yield
            finally:
                was_killed = self._is_this_job(ledger.running, ledger)
                self._note(p for p in files() if was_killed or before.get(p) != _stamp(p))

    def _check(self, path: Path, ledger: _Ledger) -> None:
        if refusal := self._refusal(path, ledger):
            raise InputError(refusal)

    def _refusal(self, path: Path, ledger: _Ledger) -> str:
        if self._force or not path.is_file() or not path.stat().st_size:
            return ""
        job, digest = ledger.files.get(self._key(path), ("", ""))
        if path.resolve() in self._inputs:
            cause = "is an input of this job"
        elif self._is_this_job(ledger.running, ledger):
            return ""
        elif not self._is_this_job(job, ledger):
            cause = "was not written by this job"
        elif digest != _digest(path):
            cause = "has been changed since this job wrote it"
        else:
            return ""
        return f"{path.name} {cause}: choose another --out, or give --force to overwrite it."

    def _is_this_job(self, name: str, ledger: _Ledger) -> bool:
        return name in ledger.jobs and ledger.jobs[name] <= self._job

    @property
    def _ledger(self) -> Path:
        out = self._out
        return out / LEDGER if out.is_dir() else out.with_name(f".{out.name}{LEDGER}")

    def _key(self, path: Path) -> str:
        return Path(os.path.relpath(path.resolve(), self._ledger.parent)).as_posix()

    def _read(self) -> _Ledger:
        """A ledger that is lost or damaged only makes the rule stricter."""
        with suppress(OSError, ValueError):
            return _Ledger.model_validate_json(self._ledger.read_bytes())
        return _Ledger()

    def _note(self, written: Iterable[Path]) -> None:
        ledger = self._read()
        ledger.files |= {self._key(path): (self._name, _digest(path)) for path in written}
        self._write(ledger, running=False)

    def _write(self, ledger: _Ledger, *, running: bool) -> None:
        name = self._name if running else ""
        named = {name, *(job for job, _ in ledger.files.values())}
        jobs = {k: v for k, v in (ledger.jobs | {self._name: self._job}).items() if k in named}
        with suppress(OSError):
            if not jobs:
                self._ledger.unlink(missing_ok=True)
                return
            with replacing(self._ledger) as draft:
                text = _Ledger(jobs=jobs, files=ledger.files, running=name).model_dump_json()
                draft.write_text(text, "utf-8")

    @contextmanager
    def _plain_errors(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise InputError(f"{self._out.name} can't be written: {error.strerror}.") from None


def _short(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()[:32]


def _stamp(path: Path) -> tuple[int, int, int]:
    status = path.stat()
    return status.st_ino, status.st_mtime_ns, status.st_size
