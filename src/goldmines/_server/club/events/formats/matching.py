"""A matching of the least cost, by Edmonds' blossom algorithm."""

from collections.abc import Mapping

Edge = tuple[int, int]
"""The lower number first."""


def cheapest_matching(costs: Mapping[Edge, int]) -> list[Edge]:
    """The cheapest of those that pair the most nodes."""
    import networkx  # Only now, since that is slow and most servers never pair anybody.

    graph = networkx.Graph((a, b, {"weight": cost}) for (a, b), cost in costs.items())
    return sorted((min(edge), max(edge)) for edge in networkx.min_weight_matching(graph))
