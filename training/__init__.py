"""Self-play training on Stable-Baselines3. `config` and `folder` can be imported without torch."""
