"""Size limits of a game file. Raising one is safe; lowering one breaks existing files."""

MAX_FILE = 400_000  # characters
MAX_KEY = 40
MAX_LABEL = 200
MAX_PROSE = 2_000
MAX_ENTRIES = 100  # in one section or list
MAX_TABLE = 500
MAX_FIELDS = 3_000
MAX_ACTIONS = 1_000  # counting one for each stat that an action is for
MAX_COLUMNS = 12
MAX_CASES = 20
MAX_FORMULA = 500
MAX_WORK = 40_000
"""The parsing budget of a whole file, since `like` and tables can make a short file costly.

A formula costs its length. A row, a placeholder or a short formula costs ITEM_WORK.
"""
ITEM_WORK = 5
MAX_NESTING = 10
MAX_CHAIN = 20  # values that depend on each other, or actions that lead to each other
MAX_NUMBER = 1_000_000
MAX_RESULT = 1_000_000_000
MAX_TRACK = 999
MAX_PIPS = 12
MAX_CARDS = 300
MAX_PAGES = 30
MAX_SIDE_BY_SIDE = 12
MAX_SLOTS = 100
MAX_GROUPS = 12  # groups of dice in one action, and also its offers
MAX_POOL = 60  # dice
MAX_POOL_SIDES = 100
MAX_FOLLOW_UPS = 40  # that one roll can take in all
MAX_CHANCES = 10_000  # in one table
MAX_MISTAKES = 100  # besides the schema's, as finding each one reads the file again
