import json
import multiprocessing
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest
import yaml
from hypothesis import HealthCheck, settings
from typer.main import get_command
from typer.testing import CliRunner

from sherlock_tools.cli.app import app
from sherlock_tools.core.findings import Refusal
from sherlock_tools.job import Job
from sherlock_tools.render.engine.renderer import Renderer

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"

settings.register_profile("ci", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))
settings.register_profile("long", settings.get_profile("ci"), max_examples=5000)
settings.load_profile("ci")


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    def found(self, *severities):
        """The findings of these severities: errors and warnings unless given."""
        return [each for each in self.json["findings"] if each["severity"] in (severities or ("error", "warning"))]

    @property
    def rules(self):
        return [each["rule"] for each in self.found()]


def sherlock(*arguments, typed=None):
    """Runs the command line in this process. An exception fails the test."""
    result = CliRunner().invoke(app, [str(each) for each in arguments], input=typed, catch_exceptions=False)
    return Outcome(result.exit_code, result.stdout, result.stderr)


def run_alone(*arguments, env=None, **options):
    """Runs the command line in a process of its own, as a user does."""
    options = {"capture_output": True, "text": True} | options
    command = [sys.executable, "-m", "sherlock_tools", *map(str, arguments)]
    return subprocess.run(command, env=os.environ | (env or {}), check=False, **options)


def parameters(command):
    """A command's arguments and options, by name."""
    return {each.opts[0]: each for each in get_command(app).get_command(None, command).params}


def open_case(path, assets=(), language=None):
    """A case that must have no errors, to look at what was read."""
    job = Job(Path(path), tuple(assets), language)
    with job.noting_refusal():
        return job.open()
    raise Refusal(*job.findings)


def as_json(*arguments):
    return sherlock(*arguments, "--format", "json")


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def line_of(path, text):
    return next(number for number, line in enumerate(path.read_text("utf-8").split("\n"), start=1) if text in line)


def write_case(folder, data):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "case.yaml").write_text(yaml.safe_dump(data, allow_unicode=True, sort_keys=False), encoding="utf-8")
    return folder


@pytest.fixture(autouse=True)
def cache_folder(tmp_path_factory, monkeypatch):
    """Each test starts with nothing kept, and leaves the user's own cache alone."""
    folder = tmp_path_factory.mktemp("cache")
    monkeypatch.setenv("XDG_CACHE_HOME", str(folder))
    return folder / "sherlock-tools" / "print"


@pytest.fixture
def marrow(tmp_path, monkeypatch):
    """A copy of the 14-card case. The working directory is its parent."""
    monkeypatch.chdir(tmp_path)
    return Path(shutil.copytree(DATA / "marrow", "marrow"))


def pytest_addoption(parser):
    parser.addoption("--no-fork", action="store_true", help="Start workers as Windows and macOS do.")


def pytest_configure(config):
    if config.getoption("--no-fork"):
        multiprocessing.set_start_method("spawn", force=True)
        Renderer.has_run = True


def pytest_collection_modifyitems(items):
    """Marks the slow tests, so that `-m "not pdf and not browser"` leaves them out."""
    for item in items:
        if "browser" in item.fixturenames or item.path.parent.name == "web":
            item.add_marker("browser")
        if item.path.parent.name == "render" or item.path.stem in ("test_build", "test_export", "test_calibrate"):
            item.add_marker("pdf")
