"""Rolls in a Discord channel, by its webhook. See docs/sharing.md for what Discord lays down."""
