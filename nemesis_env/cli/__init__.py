"""The `nemesis` command."""
