"""A command as the reader."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.conftest import ROOT, as_json, edit
from tests.trial.helpers import reply, saved, steps_in, trials

_START = """
import os, pathlib, re, subprocess, sys, time
packet = sys.stdin.read()
pathlib.Path("seen").mkdir(exist_ok=True)
pathlib.Path("seen", str(os.getpid())).write_text(packet)
def answer():
    print("Q1: B", *(f"{label}: yes" for label in re.findall(r"## (S[0-9]+)", packet)), sep="\\n", flush=True)
def hang():
    beat = "import time\\nfor _ in range(600): open('pulse', 'a').write('.'); time.sleep(0.05)"
    subprocess.run([sys.executable, "-c", beat])
"""


def reader(body):
    Path("my reader.py").write_text(_START + body)
    return f'"{sys.executable}" -S "my reader.py"'


def run(body, *options):
    return as_json("trial", "case", "--reader", reader(body), *options)


def seen():
    texts = [path.read_text() for path in Path("seen").iterdir()]
    for path in Path("seen").iterdir():
        path.unlink()
    return texts


def has_stopped():
    before = Path("pulse").read_text()
    time.sleep(0.4)
    return Path("pulse").read_text() == before


def test_it_reads_until_there_are_enough_and_then_only_what_changed():
    saved()
    reply("guess", "Q1: A")
    result = run("answer()")
    assert (result.status, [each["readings"] for each in result.json["trials"]], len(seen())) == (0, [3] * 4, 11)
    assert (run("answer()").status, seen()) == (0, [])
    edit(Path("case/case.yaml"), "until Friday", "until Sunday")
    assert trials(run("answer()", "--packet", "steps"))["steps"]["readings"] == 3
    assert [len(steps_in(text)) for text in seen()] == [1, 1, 1]


def test_readings_run_side_by_side():
    saved()
    result = run("while len(os.listdir('seen')) < 3: time.sleep(0.02)\nanswer()", "--packet", "guess", "--timeout", 30)
    assert (result.status, trials(result)["guess"]["readings"]) == (0, 3)


@pytest.mark.parametrize(
    ("body", "told"),
    [
        ("answer(); sys.exit('No key was found')", 'status 1. It said: "No key was found"'),
        ("print('As a model, I cannot.')", "no usable line"),
        ("print(packet)", "no usable line"),
        ("sys.stdout.buffer.write(bytes(range(256)) + b'\\nS1: yes')", "no text"),
        ("pass", "printed nothing"),
        ("while True: answer(); print('x' * 9999)", "more than 1 MB"),
    ],
)
def test_a_bad_reader_costs_nothing_and_agrees_to_nothing(body, told):
    path = saved() / "trials.yaml"
    reply("steps", "S1: no")
    before = path.read_bytes()
    result = run(body, "--packet", "steps", "--readings", 2)
    assert (result.status, path.read_bytes()) == (1, before)
    assert told in result.found()[0]["message"]


def test_a_command_that_does_not_exist():
    saved()
    assert as_json("trial", "case", "--reader", "no-such-reader", "--packet", "guess").rules == ["unusable-reply"]


def test_a_mishap_is_tried_again():
    saved()
    result = run("if len(os.listdir('seen')) != 2: answer()", "--packet", "guess", "--jobs", 1)
    assert (result.status, trials(result)["guess"]["readings"]) == (0, 3)


def test_a_hanging_reader_is_ended_with_its_children():
    saved()
    result = run("answer(); hang()", "--packet", "guess", "--readings", 1, "--timeout", 3)
    assert "after 3 seconds" in result.found()[0]["message"]
    assert trials(result)["guess"]["readings"] == 0
    assert has_stopped()


@pytest.mark.skipif(sys.platform == "win32", reason="It sends POSIX signals.")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_an_interruption_keeps_what_has_come_and_ends_the_reader(name):
    saved()
    command = reader("answer() if len(os.listdir('seen')) == 1 else hang()")
    with subprocess.Popen(
        [sys.executable, "-m", "sherlock_tools", "trial", "case", "--reader", command, "--jobs", "1"],
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while process.poll() is None and not (Path("pulse").exists() and Path("case/trials.yaml").exists()):
            time.sleep(0.05)
        process.send_signal(getattr(signal, name))
        assert (process.wait(20), b"Traceback" in process.stderr.read()) == (-9 if name == "SIGKILL" else 130, False)
    assert has_stopped()
    assert trials()["guess"]["readings"] == 1
