"""Runs in Pyodide. Turns each source in /work/sources.zip into bytecode in /work/compiled.zip, under the same name."""

import ast
import importlib.util
import marshal
import zipfile

# The tutor keeps its assertions, and Pyodide reads its own docstrings.
_WHOLE = ("tutor", "pyodide", "_pyodide")


class EmptyDocstrings(ast.NodeTransformer):
    def visit_Expr(self, node: ast.Expr) -> ast.Expr:
        if isinstance(node.value, ast.Constant):
            node.value.value = ""
        return node


with zipfile.ZipFile("/work/sources.zip") as sources, zipfile.ZipFile("/work/compiled.zip", "w") as compiled:
    for name in sources.namelist():
        level = 0 if name.partition("/")[0] in _WHOLE else 2
        tree = ast.parse(sources.read(name), name)
        tree = EmptyDocstrings().visit(tree) if name.startswith("tutor/") else tree
        code = compile(tree, name, "exec", dont_inherit=True, optimize=level)
        compiled.writestr(name, importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
