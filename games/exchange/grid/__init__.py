"""Score grids as people keep them in a spreadsheet: from bytes to rows, and rows to deals."""
