"""What the scenes of both games share: scripting chance, playing by name, and looking."""

from nemesis_env.core.bits import NONE, bitset, lowest


def first(cards):
    assert cards, "no such card or token is left"
    return lowest(cards)


def matching(namer, size):
    """Finds cards by name, or by the start of one: "cut", "cut [2]", "adult", "adult 2/4"."""

    def find(name):
        found = bitset(c for c in range(size) if f"{namer(c)} ".startswith(f"{name} "))
        assert found, f"nothing is called {name!r}"
        return found

    return find


def faces(die, labels):
    return matching(lambda face: labels[die[face]], len(die))


class Staging:
    """`strict` and `optional` give, for each name that `script` takes, a stream and a finder of
    cards. The first must be scripted whenever they are drawn on."""

    def __init__(self, game, roles, strict, optional):
        self.game, self.g, self.roles = game, game.table, roles
        self.strict, self.optional = strict, optional
        self.g.chance.script = {}

    def __getitem__(self, role):
        """The Character's state."""
        return self.g.crew[self.roles.index(role)]

    def script(self, **draws):
        """Fix the next draws, as in `script(noise=["1", "danger"], bag="adult 2/4")`."""
        for name, wanted in draws.items():
            stream, find = (self.strict | self.optional)[name]
            self._script(stream, map(find, [wanted] if isinstance(wanted, str) else wanted))

    def _script(self, stream, draws):
        self.g.chance.script.setdefault(stream, []).extend(draws)

    # Playing

    def play(self, *actions):
        """Answer decisions by action name. The engine takes those with a single option itself.

        A payment that is not named is made with the first cards that will do.
        """
        waiting = list(actions)
        while waiting or self.decision == "pay":
            if self.decision == "pay" and not (waiting and waiting[0] in self.legal):
                waiting.insert(0, self.legal[0])
            assert waiting[0] in self.legal, f"{waiting[0]} in {self.decision}: {self.legal}"
            self._strictly(self.game.step, self.game.action_id(waiting.pop(0)))

    def pass_turn(self):
        """Pass, discarding nothing."""
        self.play("pass")
        if self.decision == "discard_on_passing":
            self.play("done")

    def run(self, step):
        """Resolve one step, such as `FireDamage()`, and come back to the open decision."""
        self.g.push(step)
        self._strictly(self.g.play, NONE)

    def _strictly(self, advance, action):
        before = list(self.g.chance.draws)
        advance(action)
        after = list(self.g.chance.draws)
        loose = [name for name, (n, _) in self.strict.items() if after[n] != before[n]]
        assert not loose, f"unscripted draw of {loose}:\n" + "\n".join(self.log[-12:])

    # Looking

    @property
    def legal(self):
        """The legal actions by name, worked out again in case the test changed the position."""
        if self.game.is_over:
            return []
        self.g.reopen()
        return [self.game.action_name(action) for action in self.game.legal_actions()]

    @property
    def decision(self):
        return self.game.decision

    @property
    def decider(self):
        return self.roles[self.game.current_player]

    @property
    def log(self):
        return [event.text for event in self.game.history(None)]

    def view(self, role):
        return self.game.view(self.roles.index(role))

    def sheet(self, role):
        """The Character by name, as their own player knows them."""
        return self.view(role).me

    def fate(self, role):
        return self.game.fate(self.roles.index(role))

    def unused_script(self):
        return {stream: draws for stream, draws in self.g.chance.script.items() if draws}


def scenes(kind):
    """For a fixture: makes scenes, and fails the test if one leaves a scripted draw unused."""
    made = []

    def make(*roles, **options):
        made.append(kind(*roles, **options))
        return made[-1]

    yield make
    for s in made:
        assert not s.unused_script(), "\n".join(s.log[-12:])
