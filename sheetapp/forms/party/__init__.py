"""The party table's forms. Only the GM's window opens them."""
