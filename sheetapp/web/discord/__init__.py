"""Posts rolls to Discord through a webhook. docs/developers/network.md has Discord's rules."""
