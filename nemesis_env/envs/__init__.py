"""The PettingZoo, Gymnasium and batch environments."""
