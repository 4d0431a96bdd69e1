"""The rules' documentation. `python -m sherlock_tools.lint.reference` prints docs/lint-rules.md."""

from sherlock_tools.lint.checks import RULES

_HEAD = """\
# Lint rules

`sherlock-tools explain RULE` prints any entry of this page, which is generated from the rules' code.

An **error** stops printing and play. A **warning** stops them under `--strict`. A **hint** never does.
[`ignore`](format.md#ignore) silences a warning or a hint.

An example shows only the keys that differ from [this small case](../tests/data/example/case.yaml). `# file:` starts
another file, and `# run:` gives the command if it is not `lint --layout`.
"""


def reference() -> str:
    """The whole page, in Markdown."""
    rules = RULES.values()
    rows = [f"| [{rule.id}](#{rule.id}) | {rule.severity} | {rule.finds} |" for rule in rules]
    entries = [
        f"## {rule.id}\n\n{rule.finds} {rule.why}\n\n<details><summary>Examples</summary>\n\n"
        f"Fails:\n\n```yaml\n{rule.failing}\n```\n\nPasses:\n\n```yaml\n{rule.passing}\n```\n\n</details>\n"
        for rule in rules
    ]
    return "\n".join([_HEAD, "| Rule | Severity | Finds |", "|---|---|---|", *rows, "", *entries])


if __name__ == "__main__":
    print(reference(), end="")
