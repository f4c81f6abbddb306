import pytest

from annotate.hosting.settings import read_settings
from gold_core import InputError


@pytest.mark.parametrize(
    ("variables", "access"),
    [
        ({}, "shared"),
        ({"GEOGLOSS_VISITORS": "1"}, "visitors"),
        ({"SPACE_ID": "me/geogloss"}, "visitors"),
        ({"SPACE_ID": "me/geogloss", "GEOGLOSS_VISITORS": ""}, "visitors"),
        ({"SPACE_ID": "me/geogloss", "GEOGLOSS_TEAM": "ana:one"}, "team"),
    ],
)
def test_who_gets_which_workspace(monkeypatch, variables, access):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert read_settings().access == access


def test_a_team_is_read_as_people_type_it_and_its_passwords_are_not_shown(monkeypatch):
    monkeypatch.setenv("GEOGLOSS_TEAM", " ana : se:cret ,\r\nben:two,\n")
    settings = read_settings()
    team = {name: word.get_secret_value() for name, word in settings.team.items()}
    assert team == {"ana": "se:cret", "ben": "two"}
    assert "se:cret" not in repr(settings)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("GEOGLOSS_TEAM", "hunter2"),
        ("GEOGLOSS_TEAM", "ana:hunter2,ana:other"),
        ("GEOGLOSS_TEAM", ":hunter2"),
        ("GEOGLOSS_TEAM", " , "),
        ("GEOGLOSS_QUOTA_MB", "lots"),
        ("GEOGLOSS_EXPIRY_DAYS", "0"),
    ],
)
def test_a_bad_setting_is_named_and_its_value_is_not(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(InputError, match=name) as refusal:
        read_settings()
    assert "hunter2" not in str(refusal.value)
