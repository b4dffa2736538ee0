import json
from collections import Counter
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from bots.management.commands.balance import Command
from bots.players.target_rich.balance import Match, report
from games.engines.protocol import Pack
from tests.games.engines.target_rich.test_packs import EMBER


def balance(*arguments):
    out = StringIO()
    call_command(Command(), "--jobs=1", *arguments, stdout=out)
    return out.getvalue()


def match(hunters, winning_team):
    plays = Counter({"anvil.clinch": 2})
    return Match("foundry", tuple(hunters.split()), winning_team, True, False, 20, plays)


def test_a_hunter_on_both_teams_counts_for_neither():
    matches = [match("anvil anvil kestrel magpie", 1), match("bramble anvil kestrel magpie", 2)]
    hunters = {hunter.id: hunter for hunter in report((), "", matches).hunters}
    assert (hunters["anvil"].matches, hunters["anvil"].win_rate) == (1, 1)
    assert (hunters["kestrel"].win_rate, hunters["flicker"].win_rate) == (0.5, None)
    assert hunters["anvil"].plays["anvil.clinch"] == 4


def test_missed_targets_are_named():
    misses = report((), "", [match("anvil bramble kestrel magpie", 1)]).misses
    assert {
        "anvil wins 100.0%, outside 45% to 55%.",
        "On foundry the starting team wins 100.0%, outside 46% to 54%.",
        "100.0% reach round 20, not under 1%.",
        "The starting team wins 100.0%, outside 45% to 55%.",
        "0.0% end by elimination or mercy, below 70%.",
        "anvil.haymaker was never played.",
    } < set(misses)
    assert "anvil.clinch was never played." not in misses


def test_a_packs_hunter_has_a_wider_target():
    matches = [match("ember anvil kestrel kestrel", team) for team in (1, 1, 1, 1, 2, 2, 2)]
    misses = report((Pack("ember.yaml", EMBER.encode()),), "", matches).misses
    assert [miss for miss in misses if " wins 57" in miss or " wins 42" in miss] == [
        "anvil wins 42.9%, outside 45% to 55%."
    ]


def test_a_seed_repeats():
    assert balance("--games=2", "--seed=a") == balance("--games=2", "--seed=a")


def test_bots_play_a_packs_hunter(tmp_path):
    (tmp_path / "ember.yaml").write_text(EMBER)
    found = json.loads(balance(f"--pack={tmp_path / 'ember.yaml'}", "--games=6", "--json"))
    assert (found["overall"]["matches"], found["hunters"][-1]["id"]) == (6, "ember")
    assert any(found["hunters"][-1]["plays"].values())


def test_bad_arguments_are_explained(tmp_path):
    (tmp_path / "empty.yaml").touch()
    with pytest.raises(CommandError, match="The file is empty"):
        balance(f"--pack={tmp_path / 'empty.yaml'}")
    with pytest.raises(CommandError, match="--games must be at least 1"):
        balance("--games=0")
