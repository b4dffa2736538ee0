import hashlib
import json
from random import Random

import pytest
from django.core.management import CommandError, call_command

from games import exports
from games.engines.registry import GAME_IDS, get_game
from tests.support.players import play, problem, start
from tests.support.positions import targi_actions


@pytest.fixture
def verify(tmp_path, capsys):
    def run(content):
        path = tmp_path / "match.json"
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        call_command("verify", path)
        return capsys.readouterr().out

    return run


@pytest.fixture
def export(ada, bob):
    match_id = targi_actions(ada, bob)["id"]
    bob.post(f"/matches/{match_id}/resign")
    return ada.get(f"/matches/{match_id}/export")


@pytest.mark.parametrize(
    ("game", "hunters"), [*((game, ()) for game in GAME_IDS), ("target_rich", ("anvil", "magpie"))]
)
def test_a_finished_match_verifies_against_the_hash_shown_at_its_start(four, verify, game, hunters):
    players = four[: sum(map(len, get_game(game).teams))]
    clock = {"round_limit": 3} if get_game(game).needs_time_limit else {}
    match = players[0].view(start(players, game, hunters, clock=clock))
    path = f"/matches/{match['id']}/export"
    problem(players[0].call("GET", path), 409, "wrong_status")
    result = play(players, match["id"], Random(3))["result"]

    export = players[1].get(path)

    assert hashlib.sha256(bytes.fromhex(export["secret"])).hexdigest() == match["secret_hash"]
    assert export["result"] == result
    assert match["secret_hash"] in verify(export)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32"])
def test_an_export_may_be_laid_out_and_saved_another_way(export, verify, encoding):
    text = json.dumps(export, indent=2, sort_keys=True).replace("\n", "\r\n")

    assert "Verified" in verify(text.encode(encoding))


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda export: export.update(secret="00" * 32), "secret does not have the hash"),
        (lambda export: export.update(secret="xyz"), "hexadecimal"),
        (lambda export: export.update(content={}), "content hash"),
        (lambda export: export.update(format_version=2), "format version 1"),
        (lambda export: export.update(game="chess"), "'chess'"),
        (lambda export: export.update(sandbox=False), "only a sandbox"),
        (lambda export: export["moves"][-1]["steps"][0].update(winners=[1, 2]), "not a team"),
        (lambda export: export.pop("moves"), "`moves`"),
        (lambda export: export["moves"].pop(3), "Move 4 is missing"),
        (lambda export: export["moves"].pop(), "lead to the result null"),
        (
            lambda export: export["moves"][3]["steps"][0]["action"].update(border=5),
            "Move 4 is illegal",
        ),
        (
            lambda export: export["moves"][3]["steps"][0].update(action={}),
            "Move 4 cannot be replayed",
        ),
        (
            lambda export: export["moves"][-1]["steps"][0].update(reason="last_raid"),
            "only the rules",
        ),
        (lambda export: export["result"].update(scores=[40, 4]), "lead to the result"),
    ],
)
def test_an_edit_is_named_even_if_the_checksum_is_redone(export, verify, edit, cause):
    edit(export)
    export["checksum"] = exports.checksum(export)

    with pytest.raises(CommandError, match=cause):
        verify(export)


def test_any_other_edit_breaks_the_checksum(export, verify):
    export["seats"][0]["username"] = "eve"

    with pytest.raises(CommandError, match="was edited"):
        verify(export)


@pytest.mark.parametrize("length", [0, 1, 500, -1])
def test_a_file_that_is_cut_off_says_so(export, verify, length):
    with pytest.raises(CommandError, match="cut off"):
        verify(json.dumps(export).encode()[:length])
