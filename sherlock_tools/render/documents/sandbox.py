"""Jinja's sandbox. It stops a template from reaching Python, but not from looping for ever or filling the memory.

So for a case's own templates this file runs as a confined program.
"""

import json
import pickle
import sys
import traceback
from functools import lru_cache
from typing import Any

from jinja2 import DictLoader, StrictUndefined, TemplateNotFound, TemplateSyntaxError
from jinja2.sandbox import ImmutableSandboxedEnvironment

MOST_CHARACTERS = 5_000_000


class _Loader(DictLoader):
    def get_source(self, environment: Any, template: str) -> Any:
        # With its name as its file name, a template can be found in a traceback.
        source, _, is_current = super().get_source(environment, template)
        return source, template, is_current


@lru_cache(maxsize=1)
def _environment(sources: tuple[tuple[str, str], ...]) -> ImmutableSandboxedEnvironment:
    environment = ImmutableSandboxedEnvironment(
        loader=_Loader(dict(sources)), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    # The same case must give the same bytes.
    del environment.globals["lipsum"], environment.filters["random"]
    return environment


def fill(sources: dict[str, str], orders: list[tuple[str, dict[str, Any]]]) -> list[str]:
    """A page for each order, which is the name of one of the sources and its values."""
    environment = _environment(tuple(sources.items()))
    return [environment.get_template(name).render(values) for name, values in orders]


def _answer() -> dict[str, Any]:
    request = sys.stdin.buffer.read()
    sources, orders = pickle.loads(request)
    try:
        pages = fill(sources, orders)
        if sum(len(page.encode()) for page in pages) > MOST_CHARACTERS + 5 * len(request):
            raise MemoryError
        return {"pages": pages}
    except TemplateSyntaxError as fault:
        return {"template": fault.name, "line": fault.lineno, "reason": fault.message}
    except Exception as fault:
        frames = [frame for frame in traceback.extract_tb(fault.__traceback__) if frame.filename in sources]
        reason = f"there is no template {fault}" if isinstance(fault, TemplateNotFound) else str(fault)
        where = {"template": frames[-1].filename, "line": frames[-1].lineno} if frames else {"template": "", "line": 1}
        return {**where, "reason": reason or "it makes too much text"}


if __name__ == "__main__":
    json.dump(_answer(), sys.stdout)
