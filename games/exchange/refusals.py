"""Why a file is not read, and why an import is not stored, undone or brought back."""

from django.utils.translation import gettext_lazy as _

PROBLEMS = {
    # Files
    "file_missing": _("Choose a file."),
    "file_empty": _("This file is empty."),
    "file_too_large": _(
        "Once unpacked, this file is over %(limit)s MB. Split it, or keep only the scores in it."
    ),
    "file_damaged": _("This file is damaged. Save or export it again."),
    "file_password": _("This workbook is under a password. Open it, and save a copy with none."),
    "file_encoding": _("This file is not written in that encoding."),
    "file_other_spreadsheet": _(
        "This kind of spreadsheet (.numbers, .xlsb) cannot be read. Open it, then save or export"
        " it as .xlsx or CSV."
    ),
    "file_picture": _(
        "Scores cannot be read from a PDF or a picture. Send the spreadsheet that it came from, or"
        " type the scores into one and save it as .xlsx or CSV."
    ),
    "file_backup": _(
        "This is the backup of a whole server. Put it back with “scorekeeper restore”."
    ),
    "file_unknown": _(
        "This is not a CSV, a workbook (.xlsx, .xls, .ods) or a JSON file from Scorekeeper."
    ),
    "too_many_deals": _(
        "A session holds at most %(limit)s deals. Split the file, or make a session of each date."
    ),
    "too_many_sheets": _("A workbook can hold at most %(limit)s sheets."),
    "too_many_names": _("An import can bring a group to %(limit)s players at most."),
    "already_imported": _("This file has just been imported."),
    # Exports
    "export_broken": _(
        "This JSON is broken at line %(line)s, character %(position)s. Export it again."
    ),
    "export_unknown": _("This JSON is not an export from Scorekeeper: it names no format."),
    "export_newer": _(
        "This file comes from a newer Scorekeeper: this one reads formats up to %(known)s. Ask"
        " whoever runs the server to upgrade it."
    ),
    "export_too_large": _(
        "This export is too large to send here. Ask whoever runs the server to use “scorekeeper"
        " import”."
    ),
    "export_id_repeated": _("Two deals of the session have this id."),
    "scores_differ": _(
        "Deal %(number)s is written as %(written)s, but its facts give %(computed)s, which is what"
        " counts."
    ),
    "total_differs": _(
        "%(name)s’s total is written as %(written)s, but the deals give %(computed)s, which is what"
        " counts."
    ),
    # Grids: refusals
    "grid_no_names": _(
        "No scores were found. They need the players’ names across one of the first 50 rows, or"
        " down a column."
    ),
    "grid_no_scores": _("There are names, but no deal under them."),
    "grid_too_large": _(
        "A sheet is too large. It can have %(rows)s rows and %(columns)s columns at most: look"
        " for a stray cell far from the scores."
    ),
    "grid_quote": _("Row %(row)s: a quotation mark is out of place, or never closed."),
    "grid_unprintable": _("Row %(row)s holds a character that cannot be shown. Type it again."),
    "grid_name_repeated": _(
        "Row %(row)s, column %(column)s: two players are named “%(value)s”. Add an initial."
    ),
    "grid_name_invalid": _(
        "Row %(row)s, column %(column)s: “%(value)s” cannot be a name. A name is plain text, of"
        " %(limit)s characters at most."
    ),
    "grid_not_a_number": _(
        "Row %(row)s, column %(column)s: %(name)s’s score, “%(value)s”, is not a number. Leave the"
        " cell empty for someone who sat out."
    ),
    "grid_not_whole": _(
        "Row %(row)s, column %(column)s: %(name)s’s score, “%(value)s”, is not a whole number."
    ),
    "grid_number_ambiguous": _(
        "Row %(row)s, column %(column)s: “%(value)s” may be thousands or a decimal. Write it with"
        " no comma or point."
    ),
    "grid_score_too_large": _("Row %(row)s: %(name)s’s score, “%(value)s”, is beyond ±%(limit)s."),
    "grid_formula": _(
        "Row %(row)s, column %(column)s: the file does not hold the result of “%(value)s”. Open it"
        " in a spreadsheet and save it again."
    ),
    "grid_date_invalid": _("Row %(row)s: the date in “%(value)s” does not exist."),
    "grid_dates_mixed": _(
        "Row %(row)s: this date has the month first, and others have the day first."
    ),
    "grid_total_differs": _(
        "Row %(row)s: %(name)s’s total is written as %(written)s, but the scores give %(computed)s."
    ),
    "grid_too_many_players": _(
        "There are %(found)s players, and a session holds %(limit)s. With a column of dates, you"
        " can import a session for each date."
    ),
    "grid_too_few_players": _(
        "From row %(row)s, the session has too few players: %(found)s, where this game takes at"
        " least %(low)s."
    ),
    "grid_sheet_needed": _("No sheet has this name. Choose one of: %(expected)s."),
    "grid_too_many_rounds": _("A list of results can have %(limit)s rounds at most."),
    # Questions
    "grid_game_needed": _("Which game is this?"),
    "grid_players_needed": _("Row %(row)s: where are the players’ names?"),
    "grid_hidden_needed": _("Some scores are in hidden rows or columns. Do they count?"),
    "grid_table_repeated": _(
        "From row %(row)s, the figures repeat or sum up other scores of the file. Do they count"
        " too?"
    ),
    "grid_table_unsure": _(
        "From row %(row)s, nobody ever loses a point, unlike elsewhere. Are these figures scores?"
    ),
    "grid_summary_differs": _(
        "From row %(row)s, the figures look like a summary, but the other scores do not add up to"
        " them. Do they count?"
    ),
    "grid_sheet_unread": _(
        "Sheet “%(name)s” has figures, but no players’ names were found with them. Mark the names"
        " in the file, or leave it aside."
    ),
    "grid_column_unsure": _("Column %(column)s, “%(value)s”: are these figures scores?"),
    "grid_row_unsure": _("Row %(row)s, “%(value)s”: are these figures scores?"),
    "grid_player_unsure": _("Column %(column)s, “%(value)s”: are these a player’s scores?"),
    "grid_column_unnamed": _(
        "Column %(column)s has figures under no name. Name it in the file, or leave it aside."
    ),
    "grid_row_unnamed": _(
        "Row %(row)s has scores and no name. Name it in the file, or leave it aside."
    ),
    "grid_names_again": _(
        "Column %(column)s, “%(value)s”, has other names among the scores. Put all the players in"
        " one column, or each at the head of their own."
    ),
    "grid_rows_ambiguous": _("These figures look like running totals. What are they?"),
    "grid_carry_needed": _("Do the running totals carry on from one table or sheet to the next?"),
    "grid_row_like_total": _("Row %(row)s adds up other rows. Is it a total?"),
    "grid_column_like_total": _(
        "Column %(column)s, “%(value)s”, adds up other columns. Is it a total?"
    ),
    "grid_carried_in": _(
        "Row %(row)s carries forward scores that are not in this file. Do they count?"
    ),
    "grid_column_carried_in": _(
        "Column %(column)s, “%(value)s”, carries forward scores that are not in this file. Do"
        " they count?"
    ),
    "grid_lines_needed": _("What does each line of scores stand for?"),
    "grid_row_unbalanced": _("Row %(row)s adds up to %(total)s, and not to zero. Is it mistyped?"),
    "grid_column_unbalanced": _(
        "Column %(column)s adds up to %(total)s, and not to zero. Is it mistyped?"
    ),
    "grid_zeros_needed": _(
        "Some players have nothing but zeros on an evening: %(names)s. Were they playing?"
    ),
    "grid_halves": _(
        "There are half points, and Scorekeeper keeps whole ones. Rounding moves no total by more"
        " than half a point."
    ),
    "grid_dates_needed": _("The dates can be read in two ways. Which comes first?"),
    "grid_day_missing": _(
        "The file gives months and no days. Which date should each evening have?"
    ),
    "grid_year_missing": _("The dates have no year: which is that of the first?"),
    "grid_date_missing": _("The file does not say when: what was the date?"),
    "grid_own_date_missing": _("What was the date of “%(name)s”?"),
    "name_unsure": _("“%(name)s” may be %(others)s. Is it the same person, or a new player?"),
    # Grids: remarks
    "grid_sheet_aside": _("Sheet “%(name)s” was not counted."),
    "grid_score_mended": _(
        "Row %(row)s: %(name)s’s score was corrected from %(written)s to %(computed)s."
    ),
    "grid_row_aside": _("Row %(row)s, “%(value)s”, is not a deal and was left aside."),
    "grid_column_aside": _("Column %(column)s, “%(value)s”, was left aside: %(figures)s"),
    "grid_column_notes": _("Column %(column)s, “%(value)s”, holds text and went into the notes."),
    "grid_column_empty": _("Column %(column)s, “%(value)s”, has no score and was left aside."),
    "grid_note_cut": _("Row %(row)s: the note was cut to %(limit)s characters."),
    "grid_summary": _(
        "From row %(row)s, the figures sum up other scores. They were checked, not added."
    ),
    "grid_figures_unread": _(
        "Row %(row)s: “%(value)s” is in no table of scores, and was left aside."
    ),
    "grid_merged": _("Row %(row)s: a merged cell gave %(score)s each to %(names)s."),
    # Storing and undoing
    "import_deleted": _(
        "“%(title)s” (%(date)s) was deleted from the group. Say whether to keep it out, or add it"
        " again."
    ),
    "import_no_room": _(
        "The server’s disk has no room for this import. Tell whoever runs the server."
    ),
    "would_count_twice": _(
        "The group now has “%(name)s”, which may be the same scores. They would count twice."
    ),
    "import_changed": _(
        "The group has another version of “%(title)s” (%(date)s). Say whether to keep it, replace"
        " it or add the file’s too."
    ),
    "import_overtaken": _(
        "The group changed during the import, so nothing was stored. Import the file again."
    ),
    "import_changed_since": _(
        "Sessions or tournaments changed since this import: %(count)s. Say whether to keep them or"
        " remove them too."
    ),
    "import_gone": _("This import can no longer be brought back. Import the file again."),
}
