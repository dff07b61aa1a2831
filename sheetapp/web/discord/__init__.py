"""Posts rolls to a Discord channel through a webhook. docs/sharing.md has Discord's rules."""
