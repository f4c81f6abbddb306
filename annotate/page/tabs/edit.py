"""The editing tab: each edit is stored before it is acknowledged, and the answer follows apart."""

import json
from functools import lru_cache
from typing import Any

import gradio as gr

from annotate import edits
from annotate.page import reading
from annotate.page.panel import Reply, mount
from annotate.page.scene import picture_view, result_view, scene, text_of
from annotate.page.visitors import WorkspaceOf
from annotate.workspace import Conflict, Entry, Order, Workspace
from annotate.workspace.database import WorkspaceError
from gold_core import reasoning
from gold_core.errors import InputError
from gold_core.vision.picture import load_picture


def panel(workspace_of: WorkspaceOf) -> gr.HTML:
    """The tab's content."""
    return mount("editor/tab.js", workspace_of, open_entry, open_next, change, answer)


def open_entry(workspace: Workspace, entry: int) -> Reply:
    """An entry with its picture."""
    found = reading.with_diagram(workspace, workspace.get(entry))
    return {"entry": _entry_view(found), "picture": picture_view(load_picture(found.picture))}


def open_next(workspace: Workspace, after: int | None = None, order: Order = "added") -> Reply:
    """The next entry that is neither approved nor skipped, if there is one."""
    entry = workspace.next_open(after, order)
    return open_entry(workspace, entry) if entry else {"entry": None}


def change(
    workspace: Workspace, entry: int, revision: int, edit: dict[str, Any], token: str
) -> Reply:
    """Make and store one edit. The same `token` again, after a lost reply, does not repeat it."""
    try:
        return _change_once(workspace, entry, revision, json.dumps(edit), token)
    except Conflict as conflict:
        return {"conflict": str(conflict), "entry": _entry_view(conflict.current)}
    except WorkspaceError as error:
        return {"unsaved": str(error)}


def answer(workspace: Workspace, entry: int) -> Reply:
    """The answer from the entry as it stands, with no other reading tried."""
    found = workspace.get(entry)
    text = text_of(found)
    if not text.strip():
        return {"result": None}
    with reading.HEAVY_WORK:
        return {"result": result_view(reasoning.solve(found.diagram, text, found.choices))}


@lru_cache(maxsize=64)
def _change_once(workspace: Workspace, entry: int, revision: int, edit: str, _token: str) -> Reply:
    current = workspace.get(entry)
    if current.revision != revision:
        raise Conflict(current)
    return {"entry": _entry_view(_store(workspace, current, json.loads(edit)))}


def _store(workspace: Workspace, entry: Entry, edit: dict[str, Any]) -> Entry:
    at = (entry.id, entry.revision)
    match edit:
        case {"op": "undo"}:
            return workspace.undo(*at)
        case {"op": "redo"}:
            return workspace.redo(*at)
        case {"op": "state", "state": state}:
            return workspace.set_state(*at, state)
        case {"op": "question", "question": question}:
            return workspace.save(*at, question=question, facts=None)
        case {"op": "choices", "choices": choices}:
            return workspace.save(*at, choices=choices)
        case {"op": "facts", "facts": facts}:
            return workspace.save(*at, facts=facts)
        case {"op": "link_by_name"}:
            edit = edit | {"question": text_of(entry)}
    if entry.diagram is None:
        raise InputError("This picture has not been read yet.")
    return workspace.save(*at, diagram=edits.apply(entry.diagram, edit))


def _entry_view(entry: Entry) -> dict[str, Any]:
    view = entry.model_dump(mode="json", exclude={"prediction", "correction"})
    return view | {"scene": entry.diagram and scene(entry.diagram, text_of(entry))}
