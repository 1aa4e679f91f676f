"""Positions of three seats, each with an action of seat 0 that seat 1 may answer if it `held` a
certain card. Unanswered, the action changes seat 0's shaped score, and seat 0 decides again."""

from support.retaliation.scene import Scene as RetaliationScene
from support.scene import Scene


def before_an_interruption(held):
    s = Scene("sentry", "hacker", "janitor", rules="house")
    s.put("hacker", 4)
    s.hand("hacker", "search", "interruption" if held else "rest")
    s.room(3)
    s.play("do:move")
    s.game.step(s.game.action_id("exit:3"))
    s.script(noise="silence")
    return s.game, s.game.legal_actions()[0]  # The card that pays.


def before_a_command(held):
    s = RetaliationScene("officer", "recon", "contractor")
    s.hand("officer", "first_in_command", "search")
    s.hand("recon", "chain_of_command" if held else "rest", "search")
    s.play("card:first_in_command", "do:order", "seat:+1")
    return s.game, s.game.action_id("exit:e")
