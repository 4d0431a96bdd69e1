"""Every rule, and its documentation. `python -m sherlock_tools.lint.catalog` prints docs/lint-rules.md."""

from collections.abc import Iterable
from importlib import import_module

from sherlock_tools.findings import RULES, SEVERITIES, Rule

# A rule is registered when its module is imported. A test checks that these reach them all.
_DECLARING = ("lint.runner", "reading.output", "reading.records", "reading.sheets", "render.rules", "simulate.runs")

_HEAD = """\
# Lint rules

`sherlock-tools explain RULE` prints any entry of this page, which is generated from the rules' code.

An **error** stops every command. A **warning** stops them under `--strict`. A **hint** never does.
[`ignore`](format.md#ignore) silences a warning or a hint.

An example shows only the keys that differ from [this small case](../tests/data/example/case.yaml). `# file:` starts
another file, and `# run:` gives the command if it is not `lint --layout`.
"""


def all_rules() -> dict[str, Rule]:
    for module in _DECLARING:
        import_module(f"sherlock_tools.{module}")
    return dict(sorted(RULES.items(), key=lambda item: (SEVERITIES.index(item[1].severity), item[0])))


def rules_including(ids: Iterable[str]) -> dict[str, Rule]:
    """Imports the rest of the rules only if one of these is not yet known."""
    return RULES if all(name in RULES for name in ids) else all_rules()


def reference() -> str:
    rules = all_rules().values()
    rows = [f"| [{rule.id}](#{rule.id}) | {rule.severity} | {rule.finds} |" for rule in rules]
    entries = [
        f"## {rule.id}\n\n{rule.finds} {rule.why}\n\n<details><summary>Examples</summary>\n\n"
        f"Fails:\n\n```yaml\n{rule.failing}\n```\n\nPasses:\n\n```yaml\n{rule.passing}\n```\n\n</details>\n"
        for rule in rules
    ]
    return "\n".join([_HEAD, "| Rule | Severity | Finds |", "|---|---|---|", *rows, "", *entries])


if __name__ == "__main__":
    print(reference(), end="")
