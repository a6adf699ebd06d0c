"""One module for each expansion that appends a block to the layout. `blocks` calls them.

`posts` and `track` hold the tables that several share. docs/learning.md describes each column.
"""
