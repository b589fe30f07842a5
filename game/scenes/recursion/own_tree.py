"""The tree of a student's calls, worked out from the stacks of her run."""

from collections import defaultdict
from collections.abc import Sequence

from game.lessons.snapshot import Snapshot, TreeNode

# More would not fit. The stack still shows a call that the tree leaves out.
_MOST_LEVELS, _MOST_CALLS = 10, 600


def tree_of(snapshots: Sequence[Snapshot]) -> list[TreeNode]:
    """The calls from left to right: each stands after the first call that it makes."""
    nodes = _calls_in(snapshots)
    callees: dict[int | None, list[TreeNode]] = defaultdict(list)
    callers = {node.caller for node in nodes}
    for node in nodes:
        # As in the lesson, a call that has no disk to move and does nothing is left out.
        if node.disks or node.done_at or node.entry in callers:
            callees[node.caller].append(node)

    def in_order(node: TreeNode) -> list[TreeNode]:
        first, *others = [in_order(callee) for callee in callees[node.entry]] or [[]]
        return [*first, node, *(below for branch in others for below in branch)]

    return [node for root in callees[None] for node in in_order(root)]


def _calls_in(snapshots: Sequence[Snapshot]) -> list[TreeNode]:
    nodes: dict[int, TreeNode] = {}
    for now in snapshots:
        if not 0 < len(now.stack) <= _MOST_LEVELS:
            continue
        *callers, (entry, text, disks, _) = now.stack
        if entry == now.place and len(nodes) < _MOST_CALLS:
            caller = callers[-1].entry if callers else None
            nodes[entry] = TreeNode(entry, caller, len(callers), text, disks, done_at=None)
        if now.move and entry in nodes:
            nodes[entry] = nodes[entry]._replace(done_at=nodes[entry].done_at or now.moves_made)
    return list(nodes.values())
