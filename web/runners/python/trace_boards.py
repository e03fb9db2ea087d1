"""Lays recorded boards out as search trees, one for each way of watching the program.

A checkpoint says where to watch, and which variables. It is of one of two kinds:

    calls   a recursive function's board on entry; its parent is the caller's
    steps   a board before a span, and one after it; the parent is the step that made the first

Only the shape of the record is used here. Whether a step is a legal move is for the engine to say.
"""

from collections import defaultdict
from functools import cache, partial
from itertools import islice

from .trace_spans import line_numbers

MOST_CHILDREN = 4
MOST_DEPTH = 60
MOST_NODES = 6000
MOST_ORIGINS = 8


class Node:
    def __init__(self, board, lines=None, left=None, move=None):
        self.board = board
        self.lines = lines
        self.left = left or {}
        self.move = move  # sorts the moves of the program into one order
        self.children = []


class Tree:
    def __init__(self, root, whole, sure=False, of_calls=False):
        self.root = root
        self.whole = whole  # nothing that was recorded is left out
        self.sure = sure  # it has the shape of a search from the start, legal moves or not
        self.of_calls = of_calls


def calls_tree(eye, spans, name):
    """None unless the calls branch as a search does."""
    top = Node(eye.start)
    nodes = {}
    for span in spans:
        caller = span.outer
        while caller and caller not in nodes:
            caller = caller.outer
        parent = nodes[caller] if caller else top
        board = span.before.get(name)
        nodes[span] = node = board and parent and Node(board, span.lead_in, span.left)
        if node:
            parent.children.append(node)
    whole = all(nodes.values())
    if not top.children or any(len(n.children) > MOST_CHILDREN for n in [top, *nodes.values()] if n):
        return None
    if all(root.board in eye.images(eye.start) for root in top.children):
        return Tree(top.children[0], whole and len(top.children) == 1, sure=True, of_calls=True)
    return Tree(top, whole, of_calls=True)


def moves_before_calling(node):
    """A search that moves after it is called, or only at the bottom, passes one board to all."""
    boards = {child.board for child in node.children}
    if len(boards) > 1:
        return True
    return any(moves_before_calling(child) for child in node.children)


def has_first_moves(node):
    """A variable that only the bottom of the search sets does not change on the way down."""
    if node.children and node.children[0].board != node.board:
        return True
    return any(has_first_moves(child) for child in node.children)


def find_label(steps):
    """The argument or loop variable that picks the move: with it, the board before decides the rest."""
    best, fewest = (), len(steps) // 4 + 1
    names = [(name,) for name in steps[0][0].labels]
    for chosen in [*names, tuple(name for (name,) in names[:-1]), tuple(steps[0][0].labels)]:
        labels = [tuple(map(span.labels.get, chosen)) for span, _, _ in steps]
        made = {}
        clashes = sum(made.setdefault((label, a), b) != b for label, (_, a, b) in zip(labels, steps))
        if len(set(labels)) <= MOST_CHILDREN and clashes < fewest:
            best, fewest = chosen, clashes
    return best, fewest == 0


def steps_tree(eye, spans, source, result, finished):
    """None unless every step starts from the start or from an earlier step's result. Half a move
    fails this test, since the other half changes the board in between."""
    ended = [span for span in spans if span.after is not None]
    steps = [
        (span, span.before[source], span.after[result])
        for span in ended
        if source in span.before and result in span.after
    ]
    whole = len(steps) == len(ended)
    # A recursive call that only returns is no move.
    steps = [
        (span, before, after)
        for span, before, after in steps
        if before != after or not span.place.recurses or span.recursed
    ]
    if not steps:
        return Tree(Node(eye.start), whole)
    known = {eye.start}
    shapes = set(eye.images(eye.start))
    turning = False
    for _, before, after in steps:
        if before not in shapes:
            return None
        turning |= before not in known
        if after not in known:
            known.add(after)
            shapes.update(eye.images(after))

    label, is_steady = find_label(steps)
    labels = {span: tuple(map(span.labels.get, label)) for span in ended}
    ranks = {each: rank for rank, each in enumerate(dict.fromkeys(labels.values()))}
    made = defaultdict(dict)
    for span, before, after in steps:
        rank = ranks[labels[span]] if label else ranks.setdefault((before, after), len(ranks))
        made[before].setdefault(rank, (after, span.lines))

    # Breadth first, so that each board is followed once, where the fewest moves reach it.
    queue = [(Node(eye.start), 0)]
    for node, depth in queue:
        for way, image in enumerate(eye.images(node.board) if turning else [node.board]):
            for rank, (after, lines) in sorted(made.pop(image, {}).items()):
                board = eye.turned_back(after, way) if way else after
                node.children.append(Node(board, lines, move=(way, rank)))
        if len(node.children) > MOST_CHILDREN:
            node.children = list({child.board: child for child in node.children}.values())
        if len(node.children) > MOST_CHILDREN and depth == 0 and not turning:
            return None
        whole &= len(node.children) <= MOST_CHILDREN
        del node.children[MOST_CHILDREN:]
        queue += [(child, depth + 1) for child in node.children if depth < MOST_DEPTH]
    (root, _), (_, deepest) = queue[0], queue[-1]
    if label and not turning and not finished:
        end_at_gap(root, sorted({node.move for node, _ in queue[1:]}))
    return Tree(root, whole and (is_steady or not label), sure=bool(label) and deepest > 1)


def end_at_gap(node, moves):
    """The engine takes the last boards of a search that is cut short for the first moves in order."""
    while node.children:
        node.children = [child for child, move in zip(node.children, moves) if child.move == move]
        node = node.children[-1] if node.children else node


def checkpoints(eye, spans):
    """All that are worth a try, the recursive ones first and then from the outside in."""
    by_place = defaultdict(list)
    for span in spans:
        by_place[span.place].append(span)
    groups = defaultdict(set)
    for place, own in by_place.items():
        recursive = place.recurses
        if recursive or place in eye.lively:
            groups[place].add(place)
            # Each direction may have a function of its own.
            if place.is_call:
                groups[place.circle or own[0].caller].add(place)
    found = []
    for places in dict.fromkeys(map(frozenset, groups.values())):
        own = [span for place in places for span in by_place[place]]
        first = min(places, key=lambda place: place.id)
        ids = sorted(place.id for place in places)
        sources = dict.fromkeys(name for span in own for name in span.before)
        ended = [span for span in own if span.after]
        results = dict.fromkeys(
            name for span in ended for name, board in span.after.items() if board != span.before.get(name)
        )
        ticks = sum(span.ticks for span in ended) / max(1, len(ended))
        for source in sources:
            if first.recurses:
                found.append((0, 0, {"places": ids, "source": source}))
            found += [(1, -ticks, {"places": ids, "source": source, "result": name}) for name in results]
    return [checkpoint for *_, checkpoint in sorted(found, key=lambda each: each[:2])]


def tree_of(eye, spans, checkpoint, finished):
    own = [span for span in spans if span.place.id in checkpoint["places"]]
    if "result" in checkpoint:
        return steps_tree(eye, own, checkpoint["source"], checkpoint["result"], finished)
    return calls_tree(eye, own, checkpoint["source"])


def is_search(tree, checkpoint):
    if not tree or not tree.root.children:
        return False
    if "result" in checkpoint:
        return any(child.board != tree.root.board for child in tree.root.children)
    return moves_before_calling(tree.root) and has_first_moves(tree.root)


def walk(node, parent=None, place=0, depth=0):
    yield node, parent, place, depth
    for index, child in enumerate(node.children if depth < MOST_DEPTH else ()):
        yield from walk(child, node, index, depth + 1)


def origin_of(name, node, parent, place, _depth):
    """The board that a move starts from, if it takes what the branch before left in this variable."""
    if not parent:
        return node.board
    return parent.children[place - 1].left.get(name, parent.board) if place else parent.board


def written(eye, tree):
    """The tree as a program would print it, and for each board the lines that made it. A step that
    has been made before has no lines."""
    visits = list(islice(walk(tree.root), MOST_NODES))

    @cache
    def rows(board):
        starts = range(0, len(board), eye.size)
        return "".join(" ".join(map(str, board[at : at + eye.size])) + "\n" for at in starts)

    def text(board_of):
        return "".join(f"depth {visit[-1]}\n{rows(board_of(*visit))}" for visit in visits)

    lines, steps = [], set()
    for node, parent, place, _ in visits:
        step = parent and (parent.board, place, node.board)
        lines.append(line_numbers(node.lines) if step and step not in steps else None)
        steps.add(step)
    names = dict.fromkeys(name for node, *_ in visits for name in node.left)
    return {
        "text": text(lambda node, *_: node.board),
        "origins": list(dict.fromkeys(text(partial(origin_of, name)) for name in names))[:MOST_ORIGINS],
        "lines": lines,
        "calls": tree.of_calls,
        "whole": tree.whole and len(visits) < MOST_NODES,
        "sure": tree.sure,
    }
