"""Changes a TOML text to hold new data, and leaves everything else in it as its author wrote it.

tomlkit writes the new keys and values. Its own document cannot do the rest: it has no way to
insert or move a key, and it puts a new one under the comment of the next heading.
"""
