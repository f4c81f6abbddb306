import time

import pytest

from annotate.hosting.settings import Settings
from annotate.hosting.site import Site
from annotate.workspace import Workspace
from gold_core import InputError
from tests.diagrams import everything, wheel

ANA, BEN = "a" * 32, "b" * 32
DAY = 86_400


@pytest.fixture
def ana(site, png):
    workspace = site.workspace_of(ANA, None)
    workspace.add_picture("a.png", png(), wheel(), "Find x.")
    return workspace


def test_looking_stores_nothing_and_a_key_is_never_stored(site, ana, png):
    ben = site.workspace_of(BEN, None)
    assert (ben.find(png()), ben.queue().cards, ben.folder.exists()) == (None, [], False)
    for path in site.folder.rglob("*"):
        assert ANA not in path.name and (path.is_dir() or ANA.encode() not in path.read_bytes())


@pytest.mark.parametrize("key", ["", "short", "../" * 11, "g" * 32])
def test_a_request_without_a_proper_key_gets_no_workspace(site, key):
    with pytest.raises(InputError, match="key"):
        site.workspace_of(key, None)


def test_a_workspace_expires_after_its_last_change_and_the_owners_never(site, ana):
    site.share(ana, 1)
    site.sweep(time.time() + 13 * DAY)
    assert ana.ids() == [1]
    site.sweep(time.time() + 15 * DAY)
    assert not ana.folder.exists()
    assert Workspace(site.folder).ids() == [1]


def test_a_full_server_takes_no_more_pictures_and_loses_no_edit(site, ana, png):
    small = Site(site.folder, Settings(visitors=True, total_mb=0.001))
    small.sweep()
    with pytest.raises(InputError, match="server has no room"):
        small.workspace_of(BEN, None).add_picture("b.png", png(1))
    assert small.workspace_of(ANA, None).save(1, 1, question="Find y.").revision == 2


def test_the_owner_gets_only_what_is_shared_and_has_to_approve_it(site, ana):
    owner = Workspace(site.folder)
    ana.set_state(1, ana.save(1, 1, question="Find y.").revision, "approved")
    assert owner.ids() == []
    site.share(ana, 1)
    ana.save(1, 3, diagram=everything())
    site.share(ana, 1)
    site.share(ana, 1)
    ana.save(1, 4, question="Find z.")
    site.share(ana, 1)
    site.delete(ana)
    (shared,) = owner.entries()
    assert (shared.diagram, shared.question, shared.state) == (everything(), "Find z.", "todo")


def test_sharing_again_leaves_the_owners_own_work_alone(site, ana):
    site.share(ana, 1)
    Workspace(site.folder).save(1, 1, question="The owner's")
    with pytest.raises(InputError, match="already worked on"):
        site.share(ana, 1)
    assert Workspace(site.folder).get(1).question == "The owner's"


@pytest.mark.parametrize("settings", [Settings(), Settings(team="ana:one")])
def test_a_workspace_that_is_everyones_cannot_be_deleted(tmp_path, settings):
    site = Site(tmp_path, settings)
    with pytest.raises(InputError, match="one workspace"):
        site.delete(site.workspace_of(ANA, "ana"))
    assert Workspace.exists(tmp_path)
