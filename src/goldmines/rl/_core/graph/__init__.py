"""Writes positions as tables of nodes and edges. docs/networks.md describes each column.

Rows come in an order that the position alone decides, and nothing is written that its text lacks.
"""
