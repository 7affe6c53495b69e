"""Files come from strangers. Each limit lies far above what a real game needs."""

FILE_CHARACTERS = 200_000
NESTING = 12
"""Of tables and lists in the file, and of brackets in a formula."""
NAME_LENGTH = 40
LABEL_LENGTH = 600
FORMULA_LENGTH = 500
FORMULA_DEPTH = 120
"""Of a formula together with all those that it rests on."""
FORMULA_PIECES = 20_000
"""In all the formulas of a file, counting a part's once for each place that it repeats over."""
NUMBER = 1_000_000
ENTRIES = 200
"""In one list or section: stats, rows, options, steps."""
PARTS = 400
"""Counting each place that a part repeats over."""
TRIGGERS = 400
"""Counting each word that one runs for."""
BOXES = 60
WOUNDS = 200
"""Slots filled and table results kept, on one character. As many timers and open rolls."""
DICE = 100
SIDES = 1000
WRITTEN_STEPS = 3000
"""With shared steps counted wherever they are used."""
STEPS_IN_A_COMMAND = 5000
"""For one character."""
LINES_IN_A_COMMAND = 5000
"""In the log, for all characters."""
CHAIN = 16
"""Of triggers, overflows and tables that lead to one another at once."""
STEP_DEPTH = 48
"""Of lists of steps within one another, through all that they set off. The stack has room for this."""
PROBLEMS = 50
ADD_ONS = 12
"""In one campaign."""
