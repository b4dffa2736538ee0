"""`verify` on files that are huge or costly."""

import json
import resource
from pathlib import Path

import pytest

from games import exports, replay
from tests.support.servers import Site

STORED = Path(__file__).parents[1] / "stored/1.0/targi_finished.export.json"


@pytest.fixture
def export():
    return json.loads(STORED.read_text())


def sealed(export):
    export["content_hash"] = exports.digest(export["content"])
    export["checksum"] = exports.checksum(export)
    return json.dumps(export, separators=(",", ":")).encode()


def roll_back_often(export, times):
    """Again and again to the move before the last, which is then made again."""
    moves = export["moves"]
    last = moves[-1]
    for _ in range(times):
        steps = [{"step": "rewind", "version": last["version"] - 1}, *last["steps"]]
        moves.append(last | {"version": len(moves) + 1, "steps": steps})
    return sealed(export)


def test_no_step_is_played_twice_however_often_a_match_was_rolled_back(export, monkeypatch):
    text, played, advance = roll_back_often(export, 500), [], replay.advance
    monkeypatch.setattr(replay, "advance", lambda *given: played.append(1) or advance(*given))

    assert exports.verify(text).result

    steps = [step["step"] for move in export["moves"] for step in move["steps"]]
    assert len(played) == len(steps) - 500


@pytest.mark.parametrize("version", [-1, 1, 155, 156, 999])
def test_a_rollback_must_be_to_a_game_in_progress(export, version):
    steps = [{"step": "rewind", "version": version}]
    export["moves"].append(export["moves"][-1] | {"version": 156, "steps": steps})

    with pytest.raises(exports.BadExport, match="Move 156 rolls back to a move at which no game"):
        exports.verify(sealed(export))


def test_a_true_export_over_the_limit_verifies_under_a_higher_one():
    text = STORED.read_bytes().ljust(2**20 + 1)

    assert exports.verify(text[:-1], 1) == exports.verify(text, 2)
    with pytest.raises(exports.BadExport, match="larger than 1 MB"):
        exports.verify(text, 1)


def _capped():
    resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9))
    resource.setrlimit(resource.RLIMIT_CPU, (15, 15))


def a_billion_cards(export):
    export["content"]["goods"][0]["copies"] = 10**9
    return sealed(export)


def nested_objects(export):
    """The costliest JSON that is let through."""
    junk = b",".join([b'{"":' * 100 + b"0" + b"}" * 100] * 20_000)
    return sealed(export)[:-1] + b',"junk":[%s]}' % junk


@pytest.mark.slow
@pytest.mark.parametrize(
    ("make", "flags", "answer"),
    [
        (lambda export: b"[" + b"{}," * 20_000_000, [], "larger than 16 MB"),
        (lambda export: b"[" + b"[[]]," * 3_000_000, [], "more than 2,097,152 values"),
        (nested_objects, [], "checksum does not fit"),
        (a_billion_cards, ["--max-megabytes=2"], "2 CPU-seconds or 72 MB"),
        (lambda export: roll_back_often(export, 10_000), [], "10155 moves"),
    ],
    ids=["60 MB", "many values", "most values", "costly cards", "rollbacks"],
)
def test_the_command_answers_within_a_gigabyte_and_15_seconds(
    tmp_path, export, make, flags, answer
):
    with Site(tmp_path, DATABASE_URL="") as site:
        (tmp_path / "match.json").write_bytes(make(export))

        done = site.run("verify", "match.json", *flags, check=False, preexec_fn=_capped)

    assert answer in done.stdout + done.stderr
    assert "Traceback" not in done.stderr
