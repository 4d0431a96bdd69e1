"""What each key of a file is for, as the docstrings of the models say.

pydantic could read these, but would parse the models' source at every start, and a sound case needs none of them.
"""

import ast
import inspect
import sys
from functools import cache
from itertools import pairwise

from sherlock_tools.case.base import Model


def description(model: type[Model], field: str) -> str:
    """The docstring under this field. Empty if it has none."""
    return _docstrings(model.__module__).get((model.__name__, field), "")


@cache
def _docstrings(module: str) -> dict[tuple[str, str], str]:
    """By class and field."""
    found = {}
    for owner in ast.parse(inspect.getsource(sys.modules[module])).body:
        if isinstance(owner, ast.ClassDef):
            for pair in pairwise(owner.body):
                match pair:
                    case ast.AnnAssign(ast.Name(field)), ast.Expr(ast.Constant(str(words))):
                        found[owner.name, field] = inspect.cleandoc(words)
    return found
