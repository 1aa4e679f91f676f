"""`python -m nemesis_env.cli` is the `nemesis` command."""

from nemesis_env.cli.main import app

if __name__ == "__main__":
    app(prog_name="nemesis")
