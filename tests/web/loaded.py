"""What the process that `forking` forks from has loaded."""

import sherlock_tools.cli.app
import sherlock_tools.cli.host_server
import sherlock_tools.host.setup  # noqa: F401
from sherlock_tools.render.engine.library import weasyprint

weasyprint()
