"""Actions, their throws and their exact odds."""
