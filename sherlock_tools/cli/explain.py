import textwrap

import click

from sherlock_tools.cli.shared import say
from sherlock_tools.lint.catalog import all_rules
from sherlock_tools.phrases import did_you_mean, quoted


@click.command("explain")
@click.argument("rule", required=False)
def command(rule: str | None) -> None:
    """Say what a rule finds and why it matters, or list the rules.

    \b
    Example:
      sherlock-tools explain irrelevant-card-used
    """
    rules = all_rules()
    if rule is None:
        for each in rules.values():
            say(
                textwrap.fill(
                    each.finds, 110, initial_indent=f"{each.id:27}{each.severity:9}", subsequent_indent=" " * 36
                )
            )
        return
    if rule not in rules:
        cure = did_you_mean(rule, rules, "Leave it out to list the rules.")
        raise click.UsageError(f"There is no rule {quoted(rule)}. {cure}")
    found = rules[rule]
    say(f"{found.id} ({found.severity})", found.severity)
    say(f"\n{textwrap.fill(found.finds, 100)}\n{textwrap.fill(found.why, 100)}")
    for heading, example in (("This fails:", found.failing), ("This passes:", found.passing)):
        say(f"\n{heading}", "heading")
        say(textwrap.indent(example, "    "))
    if found.severity != "error":
        say(f'\nTo silence it, add "ignore: [{found.id}]" to the card, deduction or question, or to the whole case.')
