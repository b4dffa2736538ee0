import json
import re
import subprocess

from tests.support.servers import ROOT


def test_the_manual_has_no_dead_links():
    for page in (ROOT / "README.md", *ROOT.glob("docs/*.md")):
        for target in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"#]+)', page.read_text()):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"


def test_the_quick_start_makes_a_move_and_gets_the_bots_answer(server, tmp_path):
    blocks = re.findall(r"```sh\n(.*?)```", (ROOT / "README.md").read_text(), re.S)
    (script,) = [block for block in blocks if "curl" in block]
    script = script.replace("http://127.0.0.1:8000", server.url)

    done = subprocess.run(
        ["bash", "-eo", "pipefail", "-c", script], cwd=tmp_path, text=True, capture_output=True
    )

    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout.splitlines()[0])["type"] == "place"
    assert re.search(r"^guest-\w+ place", done.stdout, re.M), done.stdout
    assert re.search(r"^Medium bot 2 place", done.stdout, re.M), done.stdout
