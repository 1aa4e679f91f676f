"""What is printed on the board, cards and tokens."""
