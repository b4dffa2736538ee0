import subprocess
import sys
import venv
from random import Random

import pytest

from games.engines.registry import GAME_IDS
from tests.support.players import ME, bot, play
from tests.support.servers import ROOT, Site


@pytest.mark.slow
def test_the_installed_wheel_finishes_a_match_from_another_folder(tmp_path):
    subprocess.run([sys.executable, "-m", "build", "--wheel", "-o", tmp_path, ROOT], check=True)
    (wheel,) = tmp_path.glob("*.whl")
    venv.create(tmp_path / "env", with_pip=True)
    install = [tmp_path / "env/bin/pip", "install", "--quiet", "-c", ROOT / "requirements.txt"]
    subprocess.run([*install, wheel], check=True)

    with Site(tmp_path / "elsewhere", [tmp_path / "env/bin/turnkeeper"], DATABASE_URL="") as site:
        del site.env["TURNKEEPER_DATA_DIR"]
        site.env.pop("PYTHONPATH", None)
        site.env["XDG_DATA_HOME"] = str(tmp_path / "share")
        for stray in ("config.py", "bots.py", "games.py"):
            (site.folder / stray).write_text("raise SystemExit('The wrong module was imported')")
        server = site.serve()
        ada = server.register()

        match = play([ada], ada.create(seats=[ME, bot()])["id"], Random(1))

        assert match["result"]["reason"] in ("last_raid", "twelve_cards")
        for path in ("/", "/api/docs", "/admin/login/", *(f"/api/v1/games/{g}" for g in GAME_IDS)):
            assert server.http.get(path).status_code == 200
        assert (tmp_path / "share/turnkeeper/db.sqlite3").exists()
        assert "Traceback" not in site.log
