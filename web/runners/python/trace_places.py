"""Rewrites a program so that it reports its calls, the rounds of its loops, and its lines.

    for way in ways:            for way in ways:
        board = move(way)           with __span__(3):
                                        __ran__[8] = __ran__[0]
                                        board = move(way)

`__ran__[0]` is a clock, so `__ran__[8]` is when line 8 last ran. No line changes its number.
"""

import ast

UNMARKED = (ast.Import, ast.ImportFrom, ast.Global, ast.Nonlocal, ast.FunctionDef, ast.ClassDef)


class Place:
    """A function's body, or a loop's."""

    muted = False

    def __init__(self, index, node, function, names, circle):
        self.id = index
        self.line = node.lineno
        self.is_call = isinstance(node, ast.FunctionDef)
        self.function = function
        self.names = names  # the parameters, or the loop's variables
        self.circle = circle  # the functions that its function both calls and is called by
        self.recurses = self.is_call and bool(circle)


def names_in(node):
    for each in ast.walk(node):
        if isinstance(each, (ast.Name, ast.Attribute)):
            yield each.id if isinstance(each, ast.Name) else each.attr


def find_circles(tree):
    """For each function's name, its circle. That is empty unless the function is recursive."""
    calls = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            stored = {n.id for n in ast.walk(node) if type(getattr(n, "ctx", 0)) is ast.Store and type(n) is ast.Name}
            calls.setdefault(node.name, set()).update(set(names_in(node)) - stored)
    for through in calls:
        for reached in calls.values():
            if through in reached:
                reached |= calls[through]
    return {
        name: frozenset(other for other in reached if name in calls.get(other, ()))
        for name, reached in calls.items()
    }


def call(name, argument):
    return ast.Call(ast.Name(name, ast.Load()), [argument], [])


def mark(statement):
    def cell(index, use):
        return ast.Subscript(ast.Name("__ran__", ast.Load()), ast.Constant(index), use)

    stamp = ast.Assign([cell(statement.lineno, ast.Store())], cell(0, ast.Load()))
    return ast.copy_location(stamp, statement)


class Rewriter(ast.NodeTransformer):
    def __init__(self, tree, wanted, marks_lines):
        self.circles = find_circles(tree)
        self.wanted = wanted
        self.marks_lines = marks_lines
        self.places = []
        self.function = ""
        self.in_generator = False

    def generic_visit(self, node):
        super().generic_visit(node)
        for field in ("body", "orelse") if self.marks_lines else ():
            block = getattr(node, field, None)
            if isinstance(block, list):
                block[:] = [each for statement in block for each in self.marked(statement)]
        return node

    @staticmethod
    def marked(statement):
        is_comment = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
        return [statement] if is_comment or isinstance(statement, UNMARKED) else [mark(statement), statement]

    def watch(self, node, names):
        circle = self.circles.get(self.function, frozenset())
        place = Place(len(self.places), node, self.function, names, circle)
        self.places.append(place)
        self.generic_visit(node)
        # A generator's body stops halfway while others run. A recursive call ends its caller's span.
        if not self.in_generator and (self.wanted(place) or place.recurses):
            span = ast.withitem(call("__span__", ast.Constant(place.id)))
            node.body = [ast.copy_location(ast.With([span], node.body), node)]
        return node

    def visit_FunctionDef(self, node):
        outer = self.function, self.in_generator
        self.function = node.name
        self.in_generator = any(isinstance(n, (ast.Yield, ast.YieldFrom)) for n in ast.walk(node))
        self.watch(node, [argument.arg for argument in node.args.args])
        self.function, self.in_generator = outer
        return node

    def visit_For(self, node):
        return self.watch(node, list(names_in(node.target)))

    def visit_While(self, node):
        return self.watch(node, list(names_in(node.test)))

    def visit_Return(self, node):
        if node.value:
            node.value = call("__returns__", node.value)
        return node


def rewrite(source, file, wanted, marks_lines):
    """Returns the code, and all its places. Only those that are `wanted` need to report."""
    tree = ast.parse(source)
    rewriter = Rewriter(tree, wanted, marks_lines)
    tree = ast.fix_missing_locations(rewriter.visit(tree))
    return compile(tree, file, "exec", dont_inherit=True), rewriter.places
