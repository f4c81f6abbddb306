"""What visitors are told of their workspace, and can do with it as a whole."""

from collections.abc import Callable
from dataclasses import dataclass

from annotate.hosting.site import Site
from annotate.page.calls import Handler, Reply
from annotate.page.lanes import QUICK, in_lane
from annotate.workspace import Workspace


@dataclass(frozen=True)
class Account:
    """The handlers of the strip at the top of the page."""

    site: Site
    is_temporary: Callable[[], bool]

    @property
    def handlers(self) -> tuple[Handler, ...]:
        """What the browser may call."""
        return self.account, self.share, self.delete_workspace

    @in_lane(QUICK)
    def account(self, workspace: Workspace) -> Reply:
        """Whose workspace this is, and how long it is kept."""
        settings = self.site.settings
        reply = {
            "access": settings.access,
            "person": workspace.signature.person,
            "temporary": self.is_temporary(),
        }
        if settings.access != "visitors":
            return reply
        return reply | {
            "diagrams": len(workspace.ids()),
            "used_mb": workspace.bytes_used() / 10**6,
            "quota_mb": settings.quota_mb,
            "expiry_days": settings.expiry_days,
        }

    def share(self, workspace: Workspace, entry: int) -> Reply:
        """Give the owner a copy of one diagram."""
        self.site.share(workspace, entry)
        return {}

    @in_lane(QUICK)
    def delete_workspace(self, workspace: Workspace) -> Reply:
        """Delete all that the visitor has here."""
        self.site.delete(workspace)
        return {}
