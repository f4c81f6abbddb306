"""The editing tab: each edit is stored before it is acknowledged, and the answer follows apart."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, Literal
from zlib import crc32

from pydantic import Field

from annotate import edits
from annotate.edits.carrying import carried_over
from annotate.edits.facts import FactEdit, is_same_question
from annotate.edits.identity import with_fresh_ids
from annotate.page import claims, figures, reading
from annotate.page.calls import Reply
from annotate.page.figures import Turns
from annotate.page.lanes import QUICK, in_lane
from annotate.page.scene import result_view, scene, text_of
from annotate.workspace import Conflict, Entry, Order, Workspace
from annotate.workspace.database import WorkspaceError
from gold_core import pipeline
from gold_core.diagram.record import Box, Frozen
from gold_core.errors import InputError
from gold_core.formats.annotation import Draft, Lines
from gold_core.vision.image.picture import load_picture
from gold_core.vision.page.turning import turned_diagram

Token = Annotated[str, Field(max_length=100)]


class Rereading(Frozen):
    """The part of the picture to read again. Without a `crop`, the figure is looked for."""

    op: Literal["read_again"]
    crop: Box | None = None


def open_entry(workspace: Workspace, entry: int, turns: Turns | None = None) -> Reply:
    """An entry with its picture. Both are stored as the file came, and shown after `turns`.

    Without `turns`, a photo is shown with its text upright.
    """
    found = reading.with_diagram(workspace, workspace.get(entry))
    claims.claim(workspace, entry)
    picture = load_picture(found.picture)
    turns = reading.upright_turns(picture) if turns is None else turns
    return {"entry": _entry_view(found, turns), "picture": figures.turned_view(picture, turns)}


def open_next(workspace: Workspace, after: int | None = None, order: Order = "added") -> Reply:
    """The next entry that is still to do and that no team-mate has open, if there is one."""
    entry = claims.claim_next(workspace, partial(workspace.next_open, after, order))
    return open_entry(workspace, entry) if entry else {"entry": None}


@in_lane(QUICK)
def change(
    workspace: Workspace,
    entry: int,
    revision: int,
    edit: dict[str, Any],
    token: Token,
    turns: Turns = 0,
) -> Reply:
    """Make and store one edit. The same `token` again, after a lost reply, does not repeat it."""
    return _once(workspace, entry, revision, token, turns, partial(_store, edit, turns))


def read_again(
    workspace: Workspace, entry: int, revision: int, edit: Rereading, token: Token, turns: Turns = 0
) -> Reply:
    """As `change`, for the one edit that takes seconds: a new reading that keeps corrections."""
    return _once(workspace, entry, revision, token, turns, partial(_reread, edit.crop, turns))


def answer(
    workspace: Workspace,
    entry: int,
    shown: Draft | None = None,
    ignore: Lines = (),
    doubtful: Lines = (),
) -> Reply:
    """The answer from an entry, with no other reading tried.

    It is that of the version which the window has `shown`, whatever another has stored since.
    """
    found = workspace.get(entry)
    found = found.model_copy(update=dict(shown or {}))
    if not (text := text_of(found)).strip():
        return {"result": None}
    _, result = pipeline.read_and_solve(
        None,
        text,
        found.choices,
        found.diagram,
        ignore=ignore,
        doubtful_words=doubtful,
        is_corrected=True,
    )
    return {"result": result_view(result)}


def _once(
    workspace: Workspace,
    entry: int,
    revision: int,
    token: str,
    turns: int,
    store: Callable[[Workspace, Entry], Entry],
) -> Reply:
    claims.claim(workspace, entry)
    try:
        current = workspace.get(entry)
        if current.revision != revision:
            raise Conflict(current)
        return {"entry": _entry_view(store(workspace.signed(token=token), current), turns)}
    except Conflict as conflict:
        reply = {"entry": _entry_view(conflict.current, turns)}
        return reply if workspace.has_receipt(entry, token) else reply | {"conflict": str(conflict)}
    except WorkspaceError as error:
        return {"unsaved": str(error)}


def _reread(crop: Box | None, turns: int, workspace: Workspace, entry: Entry) -> Entry:
    picture = load_picture(entry.picture)
    sheet = reading.sheet_of(picture, turns)
    read = turned_diagram(
        reading.read_part(picture, sheet, crop or figures.proposed(sheet)), -turns
    )
    history = workspace.history(entry.id)
    diagram = carried_over(history, read) if history else read
    return workspace.save(entry.id, entry.revision, diagram=diagram)


def _store(edit: dict[str, Any], turns: int, workspace: Workspace, entry: Entry) -> Entry:
    at = (entry.id, entry.revision)
    match edit:
        case {"op": "undo"}:
            return workspace.undo(*at)
        case {"op": "redo"}:
            return workspace.redo(*at)
        case {"op": "state", "state": state}:
            return workspace.set_state(*at, state)
        case {"op": "question", "question": str(question)}:
            facts = entry.facts if is_same_question(entry.question, question) else None
            return workspace.save(*at, question=question, facts=facts)
        case {"op": "choices", "choices": choices}:
            return workspace.save(*at, choices=choices)
        case {"op": "fact", **fields}:
            return workspace.save(*at, facts=FactEdit.model_validate(fields).applied_to(entry))
        case {"op": "read_facts"}:
            return workspace.save(*at, facts=None)
        case {"op": "link_by_name"}:
            edit = edit | {"question": text_of(entry)}
    if entry.diagram is None:
        raise InputError("This picture has not been read yet.")
    edited = turned_diagram(edits.apply(turned_diagram(entry.diagram, turns), edit), -turns)
    return workspace.save(*at, diagram=with_fresh_ids(edited, entry.diagram))


def _entry_view(entry: Entry, turns: int) -> dict[str, Any]:
    """`basis` changes when an import replaces the reading, whose ids then mean other elements."""
    view = entry.model_dump(mode="json", exclude={"prediction", "correction"})
    view["basis"] = entry.prediction and crc32(entry.prediction.model_dump_json().encode())
    shown = entry.diagram and scene(turned_diagram(entry.diagram, turns), text_of(entry))
    return view | {"scene": shown, "turns": turns}


HANDLERS = (open_entry, open_next, change, read_again, answer)
