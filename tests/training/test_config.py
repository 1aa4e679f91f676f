import pytest

from nemesis_training.config import load_config, parse_assignment, parse_config, presets

CLEAN = 'players = 3\nrules = "published"\nminutes = 2\n\n[ppo]\nn_envs = 8\n'


@pytest.fixture
def file(tmp_path):
    return tmp_path / "mine.toml"


def test_a_file_sets_game_options_and_settings(file):
    file.write_text(CLEAN)
    config = load_config(file)
    assert (config.options.players, config.options.as_dict()["rules"]) == (3, "published")
    assert (config.minutes, config.ppo.n_envs) == (2, 8)
    assert load_config(file, {"seed": 5}).seed == 5
    assert parse_config(config.as_dict()) == config


def test_an_assignment_replaces_one_value(file):
    file.write_text(CLEAN)
    typed = ["ppo.gamma=0.5", "rules=house", " network.width = 4", "league.bots.random=1"]
    config = load_config(file, dict(map(parse_assignment, typed)))
    assert (config.ppo.gamma, config.ppo.n_envs, config.network.width) == (0.5, 8, 4)
    assert (config.options.as_dict()["rules"], config.league.bots) == ("house", {"random": 1})
    with pytest.raises(ValueError, match="takes key=value"):
        parse_assignment("ppo.gamma")


@pytest.mark.parametrize("word", ["false", "False"])
def test_a_switch_is_spelt_as_in_toml_or_python(word):
    config = load_config("retaliation", dict([parse_assignment(f"exertion={word}")]))
    assert config.options.as_dict()["exertion"] is False


def test_a_count_may_have_an_exponent(file):
    file.write_text("decisions = 2.5e6")
    assert load_config(file).decisions == 2_500_000


def test_any_leaves_a_seat_to_the_deal(file):
    file.write_text('minutes = 1\nplayers = 2\ncharacters = ["any", "hacker"]')
    assert list(load_config(file).options.as_dict()["characters"]) == [None, "hacker"]


def test_a_bom_and_crlf_read_like_a_clean_file(file):
    file.write_text(CLEAN)
    clean = load_config(file)
    file.write_bytes(b"\xef\xbb\xbf" + CLEAN.replace("\n", "\r\n").encode())
    assert load_config(file) == clean


def test_presets_load_by_name():
    configs = {name: load_config(name) for name in presets()}
    assert set(configs) >= {"quickstart", "selfplay", "best", "coop", "solo"}
    assert (configs["selfplay"].league.bots, configs["selfplay"].imitation.bot) == ({}, None)
    options = configs["quickstart"].options.as_dict()
    assert (options["players"], options["mode"], options["rules"]) == (4, "competitive", "house")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("minuts = 1", "unknown key 'minuts'; the nearest valid one is 'minutes'"),
        ("minutes = 1\nplayer = 3", "unknown key 'player'; the nearest valid one is 'players'"),
        ("[ppo]\nlearning_rat = 1.0", "'ppo.learning_rat'; the nearest .* 'ppo.learning_rate'"),
        ("gamma = 0.9", "unknown key 'gamma'; the nearest valid one is 'ppo.gamma'"),
        ("learning_rate = 0.1", "the nearest valid one is 'ppo.learning_rate'"),
        ("[imitation]\nlearningrate = 0.1", "the nearest valid one is 'imitation.learning_rate'"),
        ("[netwrok]\nwidth = 8", "'netwrok'; the nearest valid one is 'network'"),
        ('minutes = "4"', "minutes: it should be a valid number, not '4'"),
        ("minutes = nan", "minutes: it should be a finite number"),
        ("decisions = 2.5", "decisions: it should be a valid integer, not 2.5"),
        ("minutes = 0", "minutes: it should be greater than 0"),
        ("minutes = 1\nseed = true", "seed: it should be a valid integer"),
        ("minutes = 1\nppo = 3", r"ppo must be a table, \[ppo\]"),
        ("[network]\nwidth = 0", "network.width: it should be greater than 0"),
        ("minutes = 1\nplayers = 9", "players must be an integer from 1 to 5"),
        ('minutes = 1\ngame = "chess"', "game must be one of 'lockdown'"),
        ("[imitation]\nuntill = 0.5", "the nearest valid one is 'imitation.until'"),
        ("[shaping]\nuntill = 0.5", "the nearest valid one is 'shaping.until'"),
        ('minutes = 1\ndevice = "gpu"', "device must be auto, cpu, cuda or cuda:N, not 'gpu'"),
        ("minutes = 1\n[league]\npast = 0.6\nbots.random = 0.6", "add up to more than 1"),
        ("minutes = 1\nleague.bots.heuristc = 0.5", "league.bots: .* 'heuristic'"),
        ('minutes = 1\nimitation.bot = "me.py:Bot"', "imitation.bot: a built-in bot must be"),
        ("players = 3", "set minutes or decisions"),
        ("minutes = = 1", "line 1"),
        ("minutes = 1\nppo.n_envs = 300_000", "ppo.n_envs: it should be less than or equal to"),
        ("minutes = 1\nppo.n_steps = 40_000", "n_steps must be at most 16,777,216"),
        ('minutes = 1\ndevice = "cuda:01"', "device must be auto"),
        pytest.param("#\n" * 33_000, "larger than 64 KiB", id="large"),
        pytest.param("\n" + "a." * 500 + "a = 1", "line 2 is longer than 1,000", id="long"),
        pytest.param("a = " + "[\n" * 5000, "nested too deeply", id="deep"),
    ],
)
def test_a_fault_is_named_with_its_file(file, text, message):
    file.write_text(text)
    with pytest.raises(ValueError, match=f"mine.toml: .*{message}"):
        load_config(file)


def test_a_file_that_is_not_text_or_not_there_is_refused(file):
    with pytest.raises(ValueError, match=r"neither a file nor a preset; presets: .*quickstart"):
        load_config(file)
    file.write_bytes(b"\xff\xfe\x00")
    with pytest.raises(ValueError, match=r"mine\.toml: it is not text in UTF-8"):
        load_config(file)
