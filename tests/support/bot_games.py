"""Games among built-in bots."""

import hashlib

import nemesis_env
from nemesis_env.bots.protocol import ask
from support.kits import KITS


def seated(name, game, seed):
    bots = [nemesis_env.load_bot(name) for _ in range(game.players)]
    for seat, bot in enumerate(bots):
        bot.reset(seat, seed)
    return bots


def decisions(name, seed, **options):
    """Yields the game, the deciding bot and what it is about to play."""
    game = nemesis_env.new_game(seed=seed, **options)
    bots = seated(name, game, seed)
    while not game.is_over:
        bot = bots[game.current_player]
        action = ask(bot, game)
        yield game, bot, action
        game.step(action)


def varied_games(kit, games):
    """Seeds, and options for every kind of table."""
    return [(seed, kit.tables[seed * 7 % len(kit.tables)]) for seed in range(games)]


def play_digest(name, games, game_name):
    """Of every choice in those games."""
    digest = hashlib.sha256()
    for seed, options in varied_games(KITS[game_name], games):
        for game, _, action in decisions(name, seed, **options):
            digest.update(game.action_name(action).encode())
    return digest.hexdigest()[:16]
