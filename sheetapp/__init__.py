"""A desktop character sheet for rules-light tabletop games.

Scripts can rely on the command line and the file format. Every module in here is internal.
"""

__version__ = "0.3.0"
