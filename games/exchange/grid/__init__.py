"""Score grids as people keep them in a spreadsheet, read in four steps.

1. `separated` and `workbook` turn bytes into `sheets` of text.
2. `guess` finds the tables, and gives their rows and columns `roles`. The user can mend these.
3. `lines` reads each table by its roles alone, into deals and totals.
4. `reading` dates the deals and checks the totals. `parts` and `sessions` make sessions of them.
"""
