"""Models on first use: from a folder, from the hub's cache, or else downloaded."""

import logging
from collections.abc import Callable, Hashable
from contextlib import suppress
from pathlib import Path
from threading import RLock
from typing import Any, TypeVar

import httpx2
from huggingface_hub import model_info, snapshot_download
from huggingface_hub.errors import HFValidationError, RepositoryNotFoundError
from huggingface_hub.utils import validate_repo_id
from tqdm import tqdm

from gold_core.models.errors import ModelUnavailable
from gold_core.models.watching import Stopped, Watcher

T = TypeVar("T")

# No pickled weights, no code, and none of the exports that repositories keep in subfolders.
_FILES: dict[str, Any] = {
    "allow_patterns": ["*.safetensors", "*.json", "*.txt", "*.model", "*.jinja"],
    "ignore_patterns": ["*/*"],
}
_HUB_SECONDS = 5

_loaded: dict[Hashable, Any] = {}
_lock = RLock()


def load(build: Callable[..., T], name: str, *options: Hashable, watcher: Watcher) -> T:
    """`build(folder, *options)` for the model of a hub name or a folder, once in a process."""
    key = (build, name, options)
    with _lock:
        if key not in _loaded:
            with watcher.loading(f"Loading {Path(name).name}"):
                _loaded[key] = _built(build, name, options, watcher)
        return _loaded[key]


def _built(build: Callable[..., T], name: str, options: tuple[Any, ...], watcher: Watcher) -> T:
    folder = folder_of(name, watcher)
    watcher.on_progress(f"Loading {Path(name).name}")
    from transformers.utils.logging import disable_progress_bar  # slow, so after any refusal

    disable_progress_bar()
    try:
        return build(folder, *options)
    except (ModelUnavailable, Stopped):
        raise
    except Exception as error:  # the libraries raise all kinds, with the server's paths in them
        logging.getLogger(__name__).info("%s can't be loaded", name, exc_info=True)
        raise ModelUnavailable(
            f"The model {Path(name).name} can't be loaded ({type(error).__name__}): "
            "check that it is whole, and of the kind that this solver needs."
        ) from error


def folder_of(name: str, watcher: Watcher | None = None) -> Path:
    """Where a model's files are. The hub is asked only for one that is not here yet."""
    if (folder := Path(name).expanduser()).is_dir():
        return folder
    try:
        validate_repo_id(name)
    except HFValidationError:
        raise ModelUnavailable(f"The model's folder {folder.name} does not exist.") from None
    with suppress(OSError):
        folder = Path(snapshot_download(name, local_files_only=True, **_FILES))
        if any(folder.glob("*.safetensors")):
            return folder
    return _download(name, watcher or Watcher())


def _download(name: str, watcher: Watcher) -> Path:
    class Progress(tqdm):
        """Reports the bytes written, in place of drawing the hub's three bars."""

        def __init__(self, *args: Any, **options: Any) -> None:
            options.pop("name", None)
            self.counts_bytes = options.get("unit") == "B"
            super().__init__(*args, **options | {"disable": True})

        def update(self, n: float | None = 1) -> None:
            self.n += n or 0
            if self.counts_bytes and self.total:
                watcher.on_progress(f"Downloading {name}", min(self.n / self.total, 1.0))
            watcher.check()

    try:
        model_info(name, timeout=_HUB_SECONDS)  # the download itself retries for minutes
        return Path(snapshot_download(name, tqdm_class=Progress, **_FILES))
    except RepositoryNotFoundError:
        raise ModelUnavailable(
            f"{name} is neither a folder nor a model that the hub lets this account fetch."
        ) from None
    except (OSError, httpx2.HTTPError):
        raise ModelUnavailable(
            f"The model {name} is not on this machine, and could not be fetched from the hub: run "
            f"`hf download {name}` with a network, or use the symbolic solver, which needs none."
        ) from None
