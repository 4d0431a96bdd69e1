import textwrap
from typing import Annotated

from typer import Argument, Context

from sherlock_tools.cli.terminal import say
from sherlock_tools.core.phrases import did_you_mean, quoted
from sherlock_tools.lint.checks import RULES


def command(
    ctx: Context,
    rule: Annotated[
        str | None, Argument(metavar="RULE", help="A rule's id.", autocompletion=lambda: list(RULES))
    ] = None,
) -> None:
    """Say what a rule finds and why it matters, or list the rules.

    \b
    Example:
      sherlock-tools explain irrelevant-card-used
    """
    if rule is None:
        for each in RULES.values():
            say(
                textwrap.fill(
                    each.finds, 110, initial_indent=f"{each.id:27}{each.severity:9}", subsequent_indent=" " * 36
                )
            )
        return
    if rule not in RULES:
        ctx.fail(f"There is no rule {quoted(rule)}. {did_you_mean(rule, RULES, 'Leave it out to list the rules.')}")
    found = RULES[rule]
    say(f"{found.id} ({found.severity})", found.severity)
    say(f"\n{textwrap.fill(found.finds, 100)}\n{textwrap.fill(found.why, 100)}")
    for heading, example in (("This fails:", found.failing), ("This passes:", found.passing)):
        say(f"\n{heading}", "heading")
        say(textwrap.indent(example, "    "))
    if found.severity != "error":
        say(f'\nTo silence it, add "ignore: [{found.id}]" to the card, deduction or question, or to the whole case.')
