"""Sharing the table with phones, and posting rolls to Discord."""
