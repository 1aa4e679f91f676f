"""The presets that `nemesis train` takes by name."""
