"""Reads the hackerrank layout for the getMinCost in solution.py. Its arguments: name, roles."""
import ast
import os
import sys
import traceback
import types

PATH = os.path.join(os.path.dirname(__file__), "solution.py")
NAME, ROLES = sys.argv.pop(1), sys.argv.pop(1)
DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)


def is_demo(statement):
    return any(getattr(call.func, "id", getattr(call.func, "attr", "")) == NAME
               for call in ast.walk(statement) if isinstance(call, ast.Call))


def load():
    """Runs the file without its demo, which may have no guard, may want input, and may fail."""
    module = sys.modules["solution"] = types.ModuleType("solution")
    module.__file__ = PATH
    with open(PATH, encoding="utf-8") as file:
        tree = ast.parse(file.read(), PATH)
    exec("import math, os, random, re, sys\nfrom typing import *", vars(module))
    flags = 0
    for statement in tree.body[:]:
        tree.body = [statement]
        code = compile(tree, PATH, "exec", flags)
        if isinstance(statement, ast.ImportFrom) and statement.module == "__future__":
            for alias in statement.names:
                flags |= getattr(__import__("__future__"), alias.name).compiler_flag
        if isinstance(statement, DEFINITIONS):
            exec(code, vars(module))
        elif not is_demo(statement):
            try:
                exec(code, vars(module))
            except (Exception, SystemExit):
                traceback.print_exc(limit=-1)
    return vars(module)


def find(names):
    if NAME in names:
        return names[NAME]
    for owner in names.values():
        if isinstance(owner, type) and NAME in vars(owner):
            code = getattr(getattr(owner, NAME), "__code__", None)
            is_method = code and code.co_varnames[0] == "self"
            return getattr(owner() if is_method else owner, NAME)
    sys.exit(NAME + " is defined inside something else")


def main():
    numbers = map(int, sys.stdin.buffer.read().split())
    lists = [[next(numbers) for _ in range(next(numbers))] for _ in range(3)]
    sizes = {"n": len(lists[0]), "m": len(lists[1])}
    arguments = [sizes[role] if role in sizes else lists.pop(0) for role in ROLES]
    path = os.environ.pop("OUTPUT_PATH")
    answers = find(load())(*arguments)
    with open(path, "w") as file:
        file.write("\n".join(map(str, () if answers is None else answers)))


try:
    main()
except Exception as error:
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename == __file__:
        frames = frames.tb_next
    traceback.print_exception(type(error), error, frames)
    sys.exit(1)
