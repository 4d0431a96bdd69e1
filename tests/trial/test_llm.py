"""The manual's line for the real `llm` program, against a stand-in for a model on this computer."""

import json
import os
import re
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from tests.conftest import ROOT, as_json
from tests.trial.helpers import judged, saved, trials

REMARK = "the card says Saturday, which is a good deal later than the café ledger has it, and so on past column 80"


class Model(BaseHTTPRequestHandler):
    def do_POST(self):
        packet = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["messages"][-1]["content"]
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        for piece in re.findall(r"(?s).{1,7}", judged(packet, "vet", reason=REMARK)):
            chunk = {"id": "1", "model": "stand-in", "choices": [{"index": 0, "delta": {"content": piece}}]}
            self.wfile.write(f"data: {json.dumps(chunk)}\n\n".encode())
        self.wfile.write(b"data: [DONE]\n\n")


@pytest.fixture
def model(tmp_path, monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Model) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        known = {"model_id": "MODEL", "model_name": "stand-in", "api_base": f"http://127.0.0.1:{server.server_port}"}
        (tmp_path / "extra-openai-models.yaml").write_text(json.dumps([known]))
        monkeypatch.setenv("LLM_USER_PATH", str(tmp_path))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
        yield
        server.shutdown()


def test_llm_reads_a_packet(model):
    saved()
    command = re.search(r'--reader "(llm .*?)"', (ROOT / "docs/checks.md").read_text("utf-8"))[1]
    result = as_json("trial", "case", "--reader", command, "--packet", "steps", "--readings", 1)
    assert result.status == 0, result.out
    assert [step["reasons"] for step in trials(result)["steps"]["steps"] if not step["yes"]] == [[REMARK]]
