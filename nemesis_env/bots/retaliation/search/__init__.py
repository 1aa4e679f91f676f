"""The search bot for Retaliation: short rollouts by the heuristic, ending in a position score."""
