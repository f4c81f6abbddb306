"""The `geogloss` command."""

import sys
from collections.abc import Sequence
from io import TextIOWrapper
from typing import Any

import typer
from typer.core import TyperGroup

from annotate.commands.batch import batch
from annotate.commands.bench import bench
from annotate.commands.check import check
from annotate.commands.console import tell
from annotate.commands.deploy import deploy
from annotate.commands.evaluate import evaluate
from annotate.commands.evaluate_pictures import (
    eval_saving,
    eval_screenshots,
    eval_solids,
    eval_worksheets,
)
from annotate.commands.export import export
from annotate.commands.import_ import import_
from annotate.commands.label import label
from annotate.commands.llava import data_llava, train_llava, train_retriever
from annotate.commands.llava_scores import eval_llava, eval_retriever
from annotate.commands.mark import mark
from annotate.commands.parse import parse
from annotate.commands.serve import serve
from annotate.commands.solve import solve
from annotate.commands.synth import synth
from annotate.commands.t5 import data_t5, eval_t5, train_t5
from annotate.commands.train import train
from annotate.commands.train_enlarger import train_enlarger
from annotate.commands.worksheet import worksheet
from gold_core.errors import InputError

_AUDIENCES = {
    "To solve and to mark": ("serve", "solve", "batch", "worksheet", "check", "mark"),
    "To annotate": ("parse", "import", "export"),
    "To host": ("deploy",),
    "To train": ("synth", "label", "data-", "train"),
    "To measure": ("eval", "bench"),
}


class _ByAudience(TyperGroup):
    """Lists each command under the first heading that has the start of its name."""

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        width, left = max(map(len, self.commands)), list(self.commands)
        for heading, starts in {**_AUDIENCES, "Others": ("",)}.items():
            names = [name for start in starts for name in left if name.startswith(start)]
            left = [name for name in left if name not in names]
            rows = [(n.ljust(width), self.commands[n].get_short_help_str(200)) for n in names]
            if rows:
                with formatter.section(heading):
                    formatter.write_dl(rows)


app = typer.Typer(
    cls=_ByAudience,
    help="Read geometry diagrams, solve their problems, and keep corrected annotations.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(serve)
app.command()(solve)
app.command()(batch)
app.command()(worksheet)
app.command()(check)
app.command()(mark)
app.command()(parse)
app.command("import")(import_)
app.command()(export)
app.command()(deploy)
app.command()(synth)
app.command()(label)
app.command()(train)
app.command()(train_enlarger)
app.command()(bench)
app.command("eval")(evaluate)
app.command()(eval_saving)
app.command()(eval_screenshots)
app.command()(eval_worksheets)
app.command()(eval_solids)
app.command()(data_t5)
app.command()(train_t5)
app.command()(eval_t5)
app.command()(data_llava)
app.command()(train_retriever)
app.command()(train_llava)
app.command()(eval_llava)
app.command()(eval_retriever)


def main(arguments: Sequence[str] | None = None) -> None:
    """Run a command. Unusable input ends it with one line and the exit status 2."""
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        app(arguments, prog_name="geogloss")
    except InputError as error:
        tell(str(error))
        sys.exit(2)


if __name__ == "__main__":
    main()
