"""Requests on plain sockets, for tests that hold many open or break them off."""

import http.client
import json
import re
from pathlib import Path

METRICS = {"TURNKEEPER_METRICS_TOKEN": "only for these tests' own servers"}


def send(server, token, method, path, body=None, **headers):
    """Gives the connection, for `answer`."""
    line = http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)
    headers |= {"Authorization": f"Bearer {token}"} if token else {}
    headers["Content-Type"] = "application/json"
    line.request(method, f"/api/v1{path}", body and json.dumps(body), headers)
    return line


def answer(line):
    """The response, with its body as `json`."""
    response = line.getresponse()
    response.json = json.loads(response.read() or "null")
    line.close()
    return response


def metric(server, name):
    """The sum of the series whose name and labels begin so."""
    token = {"Authorization": f"Bearer {METRICS['TURNKEEPER_METRICS_TOKEN']}"}
    text = server.http.get("/metrics", headers=token).text
    return sum(map(float, re.findall(rf"(?m)^turnkeeper_{re.escape(name)}\S* (\S+)$", text)))


def peak_megabytes(server):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s+(\d+)", status)[1]) * 1024 / 1e6
