from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection

from games.engines.target_rich.packs import loading
from games.models import Pack
from tests.console.staff import STAGE_PACK
from tests.support.players import problem, start


def draft(stage="Quarry", name="quarry.yaml", **more):
    return {"game": "target_rich", "name": name, "text": STAGE_PACK.format(name=stage), **more}


def upload(staff, *args, **more):
    return staff.call("POST", "/admin/packs", draft(*args, reason="New content", **more))


def stages(player):
    return [stage["name"] for stage in player.get("/games/target_rich")["content"]["stages"]]


def test_a_check_lists_mistakes_and_installs_nothing(root):
    assert root.post("/admin/packs/check", draft()) == {"valid": True, "mistakes": []}
    bad = draft(text=draft()["text"].replace("I9", "Z9") + "colour: red\n")
    checked = root.post("/admin/packs/check", bad)
    assert (checked["valid"], len(checked["mistakes"])) == (False, 2)
    assert problem(upload(root, **bad), 422, "invalid_pack")["mistakes"] == checked["mistakes"]
    for wrong in ({"game": "targi"}, {"name": "../up.yaml"}):
        problem(upload(root, **wrong), 400, "invalid_request")
    assert (Pack.objects.count(), root.audit()) == (0, [])


def test_matches_keep_their_pack_when_it_is_replaced_or_removed(root, four):
    pack = upload(root).json()
    match_id = start(four, "target_rich", options={"stage": "quarry"})
    assert upload(root, "Gravel Pit").json()["id"] == pack["id"]
    assert stages(root)[-1] == "Gravel Pit"
    root.post(f"/admin/packs/{pack['id']}/remove", {"reason": "Unbalanced"})
    assert not {"Quarry", "Gravel Pit"} & set(stages(root))
    assert "Quarry" in four[0].call("GET", f"/matches/{match_id}/board.svg").text
    assert [entry["summary"].split()[0] for entry in root.audit()] == [
        "Removed",
        "Replaced",
        "Uploaded",
    ]
    for gone in (pack["id"], "x", "9" * 30):
        problem(root.call("POST", f"/admin/packs/{gone}/remove", {"reason": "x"}), 404, "not_found")


def test_a_pack_is_judged_beside_the_others(root, settings, tmp_path):
    upload(root)
    upload(root, "Dunes", "dunes.yaml")
    problem(upload(root, "Quarry", "twin.yaml"), 422, "invalid_pack")
    [mistake] = problem(upload(root, "Dunes"), 422, "invalid_pack")["mistakes"]
    assert mistake["pack"] == "dunes.yaml"

    settings.PACKS_DIR = tmp_path
    (tmp_path / "target_rich").mkdir()
    (tmp_path / "target_rich" / "local.yaml").write_text(STAGE_PACK.format(name="Dunes"))
    assert [bool(pack["mistakes"]) for pack in root.get("/admin/packs")["results"]] == [False, True]
    assert "Left out" in root.console().get("/admin/games/pack/").text
    problem(upload(root, "Marsh", "local.yaml"), 422, "invalid_order")
    assert upload(root, "Marsh", "marsh.yaml").status_code == 201


def test_the_console_refuses_a_file_that_is_no_pack_in_words(root):
    console = root.console()
    for data in (b"\xff\xfe\x00\x00\x89PNG", b"[" * 5000, b"a: \x00"):
        form = {"game": "target_rich", "reason": "x", "file": SimpleUploadedFile("p.yaml", data)}
        assert "was not installed" in console.post("/admin/games/pack/upload/", form).text
    assert not Pack.objects.exists()


def test_no_pack_is_parsed_inside_the_transaction_of_an_idempotency_key(root, monkeypatch):
    parse, inside = loading.parse, []
    monkeypatch.setattr(
        loading, "parse", lambda data: inside.append(connection.in_atomic_block) or parse(data)
    )

    for path, body in [
        ("/admin/packs", draft("Keyed", "keyed.yaml", reason="New content")),
        ("/matches", {"game": "target_rich"}),
    ]:
        inside.clear()
        root.ok("POST", path, body, headers={"Idempotency-Key": path})
        assert set(inside) == {False}
