"""Short ways to set up and inspect the declaration of a card or Item."""


def with_card(scene, role, card, *others):
    """The role holds the card and both Searches. With no others, a bystander is far away."""
    s = scene(role, *(others or ["sentry" if role in ("survivor", "lab_rat") else "lab_rat"]))
    s.hand(role, card, "search", "search")
    return s


def with_item(scene, item, *others):
    """The Survivor holds the Item, and nothing else, in the Repository: Room 4."""
    s = scene("survivor", *(others or ["lab_rat"]))
    s.put("survivor", 4)
    s.give("survivor", item)
    return s


def options(s, action):
    """The legal alternatives of a card or Item that has several, even if only one is legal."""
    if action not in s.legal:
        return []
    game = s.game.clone()
    game.table.chance.script = {}
    before = len(game.history(None))
    game.step(game.action_id(action))
    if game.decision == "option":
        return sorted(game.action_name(a).removeprefix("do:") for a in game.legal_actions())
    while True:
        for event in game.history(None)[before:]:
            if event.kind == "option":
                return [event.text.split()[-1]]
        game.step(game.legal_actions()[0])


def known_items(s, viewer, holder):
    """The holder's Items that the viewer can name."""
    return [item.id for item in s.view(viewer).characters[s[holder].seat].items]


def ammo(s, role, item):
    return next(held.ammo for held in s.sheet(role).items if held.id == item)


def item_discards(s):
    return list(s.game.view(0).piles.item_discards)


def in_stock(s, item):
    return s.game.view(0).piles.crafted_stock.count(item)
