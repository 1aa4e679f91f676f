import pytest
from support.stage import CREW, contingency, end_game, faces_known, kill, outcome, save

from nemesis_env.core.bits import bit
from nemesis_env.lockdown import names


def three_ways_out(scene):
    """Safe against Yellow and Blue, until a test says otherwise."""
    s = scene(*CREW[:3])
    for role, way in zip(s.roles, ["pod", "isolation", "bunker"], strict=True):
        save(s, role, way=way)
        s[role].knowledge, s[role].signal = 5, True
    return s


@pytest.mark.covers("L-CTG-1")
def test_the_seven_contingency_tokens(scene):
    faces = sorted(map(names.contingency_name, scene("sentry").g.contingency_faces))
    assert faces == ["isolation", "knowledge", "knowledge", "pods", "save_all", "signal", "signal"]


@pytest.mark.covers("L-CTG-1", "contingency:save_all")
def test_code_green_kills_nobody(scene):
    s = three_ways_out(scene)
    for c in s.g.crew:
        c.knowledge, c.signal = 1, False
    end_game(s, "save_all")
    assert outcome(s)[1] == list(s.roles)


@pytest.mark.covers("L-CTG-1", "contingency:knowledge")
@pytest.mark.parametrize("knowledge", range(1, 9))
def test_code_yellow_kills_at_knowledge_four_or_less_wherever_they_are(scene, knowledge):
    s = three_ways_out(scene)
    for c in s.g.crew:
        c.knowledge, c.signal = knowledge, False
    end_game(s, "knowledge")
    assert len(s.game.survivors) == (3 if knowledge >= 5 else 0)


@pytest.mark.covers("L-CTG-1", "contingency:signal")
@pytest.mark.parametrize("sender", CREW[:3])
def test_code_blue_kills_all_who_did_not_send_the_signal_themselves(scene, sender):
    s = three_ways_out(scene)
    for role in s.roles:
        s[role].signal = role == sender
    end_game(s, "signal")
    assert outcome(s)[1] == [sender]


@pytest.mark.covers("L-CTG-1", "contingency:pods")
def test_code_gray_kills_those_who_left_in_a_pod(scene):
    s = three_ways_out(scene)
    end_game(s, "pods")
    assert outcome(s)[1] == ["hacker", "janitor"]


@pytest.mark.covers("L-CTG-1", "contingency:isolation")
def test_code_red_kills_the_locked_in_without_destroying_the_facility(scene):
    s = three_ways_out(scene)
    end_game(s, "isolation")
    assert outcome(s)[1] == ["sentry", "janitor"]
    assert "not_destroyed" in s.view("sentry").conditions_met


@pytest.mark.covers("L-CTG-1")
def test_the_active_token_is_hidden_until_the_victory_check_but_can_be_worked_out(scene):
    s = scene("sentry", "hacker")
    contingency(s, "pods")
    s["sentry"].tokens_seen = 0b1111110
    assert 0 not in faces_known(s, "sentry")
    assert s.view("sentry").possible_contingencies == ("pods",)
    assert len(s.view("hacker").possible_contingencies) == 5
    save(s, "hacker")
    end_game(s, "pods")
    assert faces_known(s, "hacker")[0] == "pods"


@pytest.mark.covers("L-CTG-2")
def test_a_held_token_is_known_to_its_holder_alone_and_has_no_effect(scene):
    s = three_ways_out(scene)
    contingency(s, "pods", 1)
    contingency(s, "isolation", 6)
    assert faces_known(s, "sentry") == {1: "pods"}
    assert set(faces_known(s, "hacker")) == {2}
    end_game(s, "save_all")
    assert outcome(s)[1] == list(s.roles)


@pytest.mark.covers("L-CTG-3")
def test_everyone_sees_which_token_is_peeked_at_but_not_its_face(scene):
    s = scene("sentry", "hacker")
    s.put("sentry", 8, "archive")
    seen = len(s.game.history(1))
    s.play("do:use_archive", "contingency:6")
    heard = s.game.history(1)[seen:]
    assert "sentry looks at Contingency token 6" in [event.text for event in heard]
    assert "contingency_seen" not in [event.kind for event in heard]


@pytest.mark.covers("L-CTG-3")
def test_those_who_leave_keep_their_tokens_and_the_dead_do_not(scene):
    s = scene(*CREW[:3])
    s.put("sentry", 1)
    s.g.gate_open = True
    s.play("do:leave_by_rover")
    kill(s, "janitor")
    assert [c.tokens for c in s.g.crew] == [bit(1), bit(2), 0]
    assert s.g.pool == 0b1111000


@pytest.mark.covers("L-CTG-1")
def test_a_face_shuffled_into_the_pool_is_remembered_but_never_counted_twice(scene):
    s = scene(*CREW[:4])
    s.put("sentry", 13)
    contingency(s, "save_all", 1)
    contingency(s, "pods", 2)
    s["sentry"].tokens_seen |= bit(2)
    kill(s, "hacker")
    expected = ("knowledge", "knowledge", "signal", "signal", "isolation")
    assert faces_known(s, "sentry") == {1: "save_all"}
    assert s.view("sentry").possible_contingencies == expected
    position = [names.contingency_name(face) for face in s.g.contingency_faces].index("pods")
    s.play("do:take_contingency", f"contingency:{position}")
    assert s.view("sentry").possible_contingencies == expected
    assert not any(s["sentry"].lost_faces)


def test_a_dead_players_token_may_land_anywhere_in_the_pool(scene):
    places = set()
    for seed in range(20):
        s = scene(*CREW[:4])
        contingency(s, "pods", 2)
        s.g.chance.seed = seed
        kill(s, "hacker")
        places.add([names.contingency_name(face) for face in s.g.contingency_faces].index("pods"))
    assert places == {2, 5, 6}
