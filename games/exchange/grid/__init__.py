"""Score grids as people keep them in a spreadsheet.

1. `separated` and `workbook` turn bytes into `sheets` of text.
2. `layout` finds the tables, and their labels give `roles` to rows and columns. The person can
   override these.
3. `lines` reads each table by its roles alone, into lines of scores and lines of totals.
4. `checks`, `running` and `totals` do the arithmetic. They change nothing: they raise `questions`,
   which `reading` gathers.
5. `evenings` dates the lines, and `sessions` makes sessions and tournaments of them.
"""
