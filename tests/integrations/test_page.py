"""The snippets that need no extra. Each library's tests run its own."""


def test_the_vector_snippet(run_snippets):
    assert run_snippets("Gymnasium vector")["observations"].shape[0] == 16


def test_the_parallel_snippet(run_snippets):
    assert run_snippets("PettingZoo parallel")["env"].unwrapped.game.is_over
