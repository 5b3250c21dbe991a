"""The source, parsed once for the tests that hold all of it to a rule."""

import ast
from functools import cache


@cache
def nodes(path):
    """Every node of the file, the module first."""
    return list(ast.walk(ast.parse(path.read_bytes())))
