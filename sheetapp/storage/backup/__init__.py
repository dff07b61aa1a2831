"""One file that holds the data folder and the library, and bringing it back on any computer."""
