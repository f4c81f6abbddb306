"""`geogloss deploy`."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import Annotated

import typer

from gold_core.errors import InputError


def deploy(
    name: Annotated[str, typer.Argument(metavar="OWNER/NAME", help="The Space on Hugging Face.")],
    zerogpu: Annotated[
        bool, typer.Option("--zerogpu", help="Run on ZeroGPU, as a free account must.")
    ] = False,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Only stage the folder, and print where it is.")
    ] = False,
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Stage in this empty folder. [default: a temporary one]"),
    ] = None,
    settings: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="The Space's settings. [default: GeoGloss's spaces.yml]"),
    ] = None,
) -> None:
    """Create or update a Hugging Face Space, and print its address.

    Creating one needs a paid plan, or --zerogpu.
    """
    from annotate.hosting.deploying import upload
    from annotate.hosting.space import SETTINGS, read_space, stage

    if not re.fullmatch(r"[\w.-]+/[\w.-]+", name, re.ASCII):
        raise InputError("Name the Space as OWNER/NAME.")
    space = read_space(settings or SETTINGS)
    if zerogpu:
        space = space.on_zerogpu()
    with TemporaryDirectory() as scratch:
        folder = out or Path(mkdtemp(prefix="geogloss-space-") if dry_run else scratch)
        try:
            stage(space, folder)
        except OSError as error:
            raise InputError(f"{folder.name} can't be written: {error.strerror}.") from None
        print(folder if dry_run else upload(name, space, folder))
