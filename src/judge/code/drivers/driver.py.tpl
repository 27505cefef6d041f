"""Calls the getMinCost in solution.py on the hackerrank layout. Its arguments are a shape and which
function, or `entries 0` to list those. In a shape, l is a list; n counts the servers and m the queries."""
import ast
import os
import sys
import traceback
import types

PATH = os.path.join(os.path.dirname(__file__), "main_solution.py")  # see name_copy in build.c
if not os.path.exists(PATH):
    PATH = os.path.join(os.path.dirname(__file__), "solution.py")
MODULE = os.path.basename(PATH)[:-len(".py")]
NAMES = ("getMinCost", "get_min_cost", "GetMinCost")
SHAPES = """lll nlll lnll llln lmll lllm mlll nlmll lnllm nmlll lllnm lnmll nlllm mnlll lllmn
            nlmlml lnlmlm lllnmm nmmlll""".split()
DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)


def is_demo(statement):
    return any(getattr(call.func, "id", getattr(call.func, "attr", "")) in NAMES
               for call in ast.walk(statement) if isinstance(call, ast.Call))


def load(failures):
    """Runs the file without its demo, which may have no guard, may want input, and may fail."""
    module = sys.modules[MODULE] = types.ModuleType(MODULE)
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
                failures.append(traceback.format_exc(limit=-1))
    return vars(module)


def find(names):
    """Yields what has one of the names, in the module or in a class."""
    yield from (names[name] for name in NAMES if callable(names.get(name)))
    for owner in names.values():
        for name in NAMES:
            if isinstance(owner, type) and name in vars(owner):
                code = getattr(getattr(owner, name), "__code__", None)
                try:
                    holder = owner() if code and code.co_varnames[:1] == ("self",) else owner
                except TypeError:  # its constructor wants arguments
                    continue
                yield getattr(holder, name)


def call(function, shape, lists):
    sizes = {"n": len(lists[0]), "m": len(lists[1])}
    return function(*[sizes[role] if role in sizes else lists.pop(0) for role in shape])


def mistakes_types(function, shape):
    try:
        call(function, shape, [[2, 7, 10], [0, 1], [2, 2]])
    except (Exception, SystemExit) as error:
        return isinstance(error, (TypeError, AttributeError))
    return False


def list_entries(functions):
    """The shapes of the fewest arguments that a function takes; first those whose types it likes."""
    import inspect
    for index, function in enumerate(functions):
        parameters = inspect.signature(function).parameters.values()
        needed = sum(p.default is p.empty and p.kind == p.POSITIONAL_OR_KEYWORD for p in parameters)
        takes_any = any(p.kind == p.VAR_POSITIONAL for p in parameters)  # as a decorator does
        shapes = [shape for shape in SHAPES if takes_any or len(parameters) >= len(shape) == max(needed, 3)]
        if len(shapes) > 1:
            shapes = [shape for shape in shapes if not mistakes_types(function, shape)] or shapes[:1]
        yield from ("prefixwalk_driver.py %s %d" % (shape, index) for shape in shapes)


def list_answers(answers):
    is_string = isinstance(answers, (str, bytes))
    if is_string or isinstance(answers, (int, float)):
        print("getMinCost returned a %s; it must return a list with a number for each query"
              % ("string" if is_string else "single number"), file=sys.stderr)
        return ()
    return () if answers is None else answers


def main(failures):
    shape, index = sys.argv.pop(1), int(sys.argv.pop(1))
    path = os.environ.pop("OUTPUT_PATH")
    if shape == "entries":
        lines = list_entries(list(find(load(failures))))
    else:
        numbers = map(int, sys.stdin.buffer.read().split())
        lists = [[next(numbers) for _ in range(next(numbers))] for _ in range(3)]
        lines = list_answers(call(list(find(load(failures)))[index], shape, lists))
    text = "".join("%s\n" % (line,) for line in lines)
    with open(path, "w") as file:
        file.write(text)


earlier = []  # what failed as the file was loaded, which matters only if a name is missing
try:
    main(earlier)
except Exception as error:
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename == __file__:
        frames = frames.tb_next
    if isinstance(error, NameError):
        sys.stderr.writelines(earlier)
    traceback.print_exception(type(error), error, frames)
    sys.exit(1)
