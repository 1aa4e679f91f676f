"""The search bot for Lockdown: short rollouts by the heuristic, ending in a position score."""
