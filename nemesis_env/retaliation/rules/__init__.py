"""The procedures of the game, a file a topic."""
