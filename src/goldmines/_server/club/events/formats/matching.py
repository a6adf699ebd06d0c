"""A matching of the least cost, by Edmonds' blossom algorithm."""

from collections.abc import Mapping

Edge = tuple[int, int]
"""The lower number first."""


def cheapest_matching(costs: Mapping[Edge, int]) -> list[Edge]:
    """The cheapest of those that pair the most nodes."""
    ceiling = max(costs.values(), default=0) + 1
    matched = _heaviest([(a, b, ceiling - cost) for (a, b), cost in costs.items()])
    return sorted((min(edge), max(edge)) for edge in matched)


def _heaviest(edges: list[tuple[int, int, int]]) -> set[Edge]:
    """The library is imported only now, since that is slow and most servers never pair anybody."""
    try:
        import rustworkx
    except ImportError:  # It has no wheel for Windows on ARM, where pyproject.toml asks for this.
        import networkx

        weighted = networkx.Graph((a, b, {"weight": weight}) for a, b, weight in edges)
        return set(networkx.max_weight_matching(weighted, maxcardinality=True))
    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    graph.extend_from_weighted_edge_list(edges)
    return rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
