"""The procedures, a file a topic."""
