"""The checks of `lint --layout`."""

from sherlock_tools.findings import Finding, Refusal
from sherlock_tools.reading.source import CaseFile
from sherlock_tools.render.build import build
from sherlock_tools.render.options import Options


def check(case_file: CaseFile) -> list[Finding]:
    """What a default build would find. Nothing is written."""
    try:
        return build(case_file, Options()).findings
    except Refusal as refusal:
        return refusal.findings
