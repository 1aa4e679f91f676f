"""All that a seat could notice a secret by, in any game, and positions to try it in."""

import random
from collections import Counter, defaultdict

import nemesis_env
from nemesis_env.core.bits import bit, has
from nemesis_env.core.chance import STREAMS, Chance
from nemesis_env.core.game import snapshot

TRIALS = 40 if nemesis_env.COMPILED else 6  # For each kind of secret, on turn and off.


def stops(new_match, features, seeds, of_each, early):
    """Logged games, stopped where they show each feature. `early` decisions come only at first."""
    found = defaultdict(list)
    for seed in range(seeds):
        match = new_match(seed)
        if match.game.players < 3 and seed % 4:  # Larger tables keep more from each seat.
            continue
        for number, game in enumerate(match):
            for feature in features(game) if number > 40 or game.decision in early else ():
                kept = found[feature]
                if len(kept) < of_each and all(other != seed for other, _ in kept):
                    kept.append((seed, number))
    wanted = defaultdict(set)
    for seed, number in (stop for stops in found.values() for stop in stops):
        wanted[seed].add(number)
    games = []
    for seed, numbers in sorted(wanted.items()):
        replay = zip(range(max(numbers) + 1), new_match(seed, log=True), strict=False)
        games += [game.clone() for number, game in replay if number in numbers]
    return games


def plain_view(game, seat):
    """A view read off the true game. `Game.view` reads a determinized one, which could hide a
    field that tells too much, or a redraw that forgets."""
    game = game.clone()
    if game.table.log is not None:
        game.table.log = game.history(seat)
    return game.definition.view(game, seat)


def perceived(game, seat):
    view = plain_view(game, seat)
    return view.as_dict() | {
        "observation": game.observe(seat).tobytes(),
        "action_mask": game.action_mask(seat).tobytes(),
        "text": str(view),
        "info": [game.fate(other) for other in range(game.players)],
        "shaped score": game.definition.progress(game.table, seat),
    }


def knowledge(game, seat):
    """What the seat perceives, and the copy that it would search in."""
    copy = game.determinize(7, seat)
    return perceived(game, seat) | {"copy": snapshot(copy.table), "options": copy.options}


def differences(a, b, path=""):
    """The paths at which two nested values differ."""
    if a == b:
        return []
    if hasattr(a, "_asdict") and hasattr(b, "_asdict"):
        a, b = a._asdict(), b._asdict()
    if isinstance(a, dict) and isinstance(b, dict) and a.keys() == b.keys():
        return [found for key in a for found in differences(a[key], b[key], f"{path}.{key}")]
    if isinstance(a, list | tuple) and isinstance(b, list | tuple) and len(a) == len(b):
        return differences(dict(enumerate(a)), dict(enumerate(b)), path)
    return [f"{path}: {a!r:.90} != {b!r:.90}"]


def alter(secrets, game, seat, secret, rng):
    """A copy that differs in one secret of this kind, or None if the seat knows them all."""
    twin = game.clone()
    if not secrets[secret](twin.table, seat, rng):
        return None
    if seat == twin.current_player:
        twin.table.reopen()  # So that a mask which depends on the secret would change.
    return twin


def trials(positions, altered, secret, wanted=TRIALS, *, off_turn):
    """Games, a seat, and copies that differ in the secret: the seat deciding, waiting or done.

    The secrets in `off_turn` need not be found at a seat that is deciding.
    """
    rng = random.Random(secret)
    seats = [(game, seat) for game in positions() for seat in range(game.players)]
    rng.shuffle(seats)
    made = Counter()
    for game, seat in seats:
        moment = (game.is_over, seat == game.current_player)
        twin = altered(game, seat, secret, rng) if made[moment] < wanted else None
        if twin is not None:
            made[moment] += 1
            yield game, seat, twin
    assert made[False, False], "never tried off turn"
    assert made[False, True] or secret in off_turn, "never tried on turn"


def given(game):
    """All that the PettingZoo environment hands the deciding agent."""
    env = nemesis_env.env(**game.options.as_dict() | {"reward": "shaped"}, render_mode="ansi")
    env.reset(options={"game": game})
    observation, *rest = env.last()
    return [array.tolist() for array in observation.values()], rest, env.infos, env.render()


def others(g, seat):
    return [c for c in g.crew if c.seat != seat]


def flipped(cards, a, b):
    return cards ^ (bit(a) | bit(b)) if has(cards, a) != has(cards, b) else cards


def one_of(rng, options):
    options = list(options)
    return rng.choice(options) if options else None


# Secrets that every game has.


def luck(g, seat, rng):
    """Every deck is in another order, and every die will fall differently."""
    g.chance = Chance(rng.getrandbits(60))
    g.chance.draw(rng.randrange(STREAMS), 0b11)
    return True


def whispers(g, seat, rng):
    """The other players were told other things in private."""
    heard = [event for event in g.log if event.viewers is None or seat in event.viewers]
    changed = len(heard) < len(g.log)
    g.log = heard
    return changed
