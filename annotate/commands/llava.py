"""`geogloss data-llava`, `train-retriever` and `train-llava`."""

from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from annotate.commands.console import ForceOption, progress, tell
from gold_core.errors import InputError
from llava_core.recipes import IMAGE_MODEL, PARAPHRASER, PRESETS, TEXT_MODEL

Seed = Annotated[int, typer.Option(metavar="N", min=0, max=10**9)]


def data_llava(
    out: Annotated[
        Path, typer.Option(metavar="FILE", help="Gets the corpus: .jsonl or .jsonl.gz.")
    ],
    source: Annotated[
        Path | None,
        typer.Option(
            "--from", metavar="FILE", help="Your own problems, in place of generated ones."
        ),
    ] = None,
    count: Annotated[int, typer.Option(metavar="N", min=1, help="Problems to generate.")] = 1000,
    seed: Seed = 0,
    derived: Annotated[
        float,
        typer.Option(metavar="SHARE", min=0, max=0.9, help="Problems from `synth`'s figures."),
    ] = 0.04,
    paraphrase: Annotated[
        bool, typer.Option("--paraphrase", help="Have a language model reword each text five ways.")
    ] = False,
    paraphraser: Annotated[str, typer.Option(metavar="MODEL")] = PARAPHRASER,
    batch: Annotated[int, typer.Option(metavar="N", min=1, help="Texts reworded at once.")] = 4,
    export: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Gets the three sets, in LLaVA's layout.")
    ] = None,
    force: ForceOption = False,
) -> None:
    """Write a corpus for Geo-LLaVA: problems with figures and worked solutions."""
    from annotate.output import Output
    from llava_core.corpus import training_problems
    from llava_core.exporting import export_sets
    from llava_core.problems import read_problems, write_problems
    from llava_core.sets import SETS

    job = ["data-llava", source, seed, *["paraphrased"] * paraphrase]
    with Output(out, job, force=force).in_place():
        if source:
            problems = read_problems(source)
        else:
            generated = islice(training_problems(seed, derived), count)
            problems = list(progress(generated, "Generating", count))
        write_problems(problems, out)
        if paraphrase:
            from gold_core.models.loading import load
            from gold_core.models.watching import Watcher
            from llava_core.paraphrases import Paraphraser, paraphrased, share_kept

            model = load(Paraphraser, paraphraser, watcher=Watcher())
            write_problems(problems := list(paraphrased(problems, model, batch, seed)), out)
            print(f"Paraphrases kept: {share_kept(problems):.1%}")
    if export:
        files = [pattern for name in SETS for pattern in (f"{name}.json", f"images/{name}-*")]
        with Output(export, job, force=force).in_place(*files):
            export_sets(problems, export)
    sizes = (f"{name} {sum(1 for _ in build(problems))}" for name, build in SETS.items())
    print(f"{len(problems)} problems. Samples in each set: {', '.join(sizes)}.")


def train_retriever(
    corpus: Annotated[Path, typer.Argument(metavar="CORPUS", help="Problems as JSON lines.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="Gets the retriever and its index.")],
    text_model: Annotated[str, typer.Option(metavar="MODEL", help="A BERT.")] = TEXT_MODEL,
    image_model: Annotated[str, typer.Option(metavar="MODEL", help="A ViT.")] = IMAGE_MODEL,
    steps: Annotated[int, typer.Option(metavar="N", min=1)] = 600,
    pairs_only: Annotated[
        bool, typer.Option("--pairs-only", help="Ignore the problems' kinds, as the paper does.")
    ] = False,
    seed: Seed = 0,
    force: ForceOption = False,
) -> None:
    """Train Geo-LLaVA's retriever, and find each problem's five neighbours."""
    from annotate.output import RETRIEVER_FILES, Output
    from llava_core.problems import read_problems

    problems = read_problems(corpus)
    from llava_core.retriever.index import Retriever
    from llava_core.retriever.towers import Encoders
    from llava_core.retriever.training import trained_adapters

    job = ["train-retriever", corpus, (text_model, image_model, pairs_only, seed)]
    with Output(out, job, force=force).in_place(*RETRIEVER_FILES):
        encoders = Encoders(text_model, image_model)
        features = encoders.features_of(problems)
        kinds = ["" if pairs_only else problem.kind for problem in problems]
        adapters = trained_adapters(features, kinds, steps, seed)
        retriever = Retriever.over(problems, features, encoders, adapters)
        replace(retriever, bank=retriever.with_neighbours()).save(out)
    tell(
        f"Use it with GEOGLOSS_LLAVA_RETRIEVER={out}",
        f"For meta-training, give train-llava the corpus {out / 'bank.jsonl.gz'}",
    )


def train_llava(
    corpora: Annotated[list[Path], typer.Argument(metavar="CORPUS...", help="JSON lines.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="Gets the adapter.")],
    sets: Annotated[
        str, typer.Option(metavar="NAMES", help="Some of qa, context and meta, with commas.")
    ] = "qa,context,meta",
    preset: Annotated[str, typer.Option(metavar="NAME", help="small or paper.")] = "small",
    model: Annotated[str | None, typer.Option(metavar="NAME", help="Hub name or folder.")] = None,
    start: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Go on from this adapter.")
    ] = None,
    epochs: Annotated[float | None, typer.Option(metavar="X", min=1e-6, max=10**4)] = None,
    minutes: Annotated[
        float | None, typer.Option(metavar="X", min=1e-3, max=10**6, help="In place of epochs.")
    ] = None,
    batch: Annotated[int | None, typer.Option(metavar="N", min=1)] = None,
    rate: Annotated[float | None, typer.Option(metavar="X", min=1e-8, max=1)] = None,
    vision_layers: Annotated[
        int | None, typer.Option(metavar="N", min=0, help="0 leaves the vision side frozen.")
    ] = None,
    workers: Annotated[
        int, typer.Option(metavar="N", min=0, help="Processes that draw the figures.")
    ] = 0,
    seed: Seed = 0,
    force: ForceOption = False,
) -> None:
    """Train a LoRA adapter for Geo-LLaVA. Run it again to resume."""
    if preset not in PRESETS:
        raise InputError(f"There is no preset {preset!r}: choose {' or '.join(PRESETS)}.")
    given = {"model": model, "epochs": epochs, "minutes": minutes, "batch": batch, "rate": rate}
    given["vision_layers"] = vision_layers
    changes: dict = {name: value for name, value in given.items() if value is not None}
    recipe = replace(PRESETS[preset], seed=seed, **changes)
    from annotate.output import MODEL_FILES, Output
    from llava_core.problems import read_problems
    from llava_core.sets import samples_of

    samples = samples_of(list(map(read_problems, corpora)), map(str.strip, sets.split(",")))
    from llava_core.training import train

    with Output(out, ["train-llava", *corpora], force=force).in_place(*MODEL_FILES):
        done = train(samples, recipe, out, start, workers)
    print(
        f"{done.steps} steps on {done.samples} samples, of {len(samples)} in the sets, "
        f"in {done.seconds:.0f} s. Last loss: {done.loss:.3f}."
    )
    tell(f"Use it with GEOGLOSS_LLAVA_MODEL={recipe.model} GEOGLOSS_LLAVA_ADAPTER={out}")
