"""Self-play training on Stable-Baselines3. Only `config` can be imported without torch."""
