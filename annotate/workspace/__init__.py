"""Where pictures, predictions and corrections are kept: one folder with an SQLite database."""

from annotate.workspace.entries import Conflict, Entry
from annotate.workspace.queue import Card, Order, QueuePage
from annotate.workspace.quota import Quota
from annotate.workspace.store import Workspace, default_folder

__all__ = [
    "Card",
    "Conflict",
    "Entry",
    "Order",
    "QueuePage",
    "Quota",
    "Workspace",
    "default_folder",
]
