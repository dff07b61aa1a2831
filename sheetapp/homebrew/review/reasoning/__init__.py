"""Proving that a condition cannot hold, for any sheet that the game allows and any fall of dice.

Each set of values here includes all that can happen, and may include more. So "impossible" is
proved, while "possible" only means that no proof was found. Modifiers and effects are left out.
"""
