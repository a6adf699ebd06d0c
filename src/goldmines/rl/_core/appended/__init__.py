"""One module for each expansion that appends a block to the layout. `blocks` calls them."""
