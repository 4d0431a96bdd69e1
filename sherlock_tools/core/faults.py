"""A fault of the tool's own, in a command that goes on running."""

import logging

OWN_FAULT = "sherlock-tools ran into a fault of its own. Your files are not the cause."
REPORT_IT = "Please report it, with what the terminal shows."


def log_own_fault() -> None:
    """Call it while the exception is being handled."""
    logging.getLogger("sherlock_tools").exception("%s Please report it, with these lines:", OWN_FAULT)
