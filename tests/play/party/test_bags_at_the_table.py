"""Bags in play: alone and shared, undone, merged, saved, and as a fight's initiative."""

from pathlib import Path

import pytest

from sheetapp.model.merging.characters import merge_characters
from sheetapp.model.party.group_tests import Check
from sheetapp.play.commands.attacks import SetHealth, SetTarget
from sheetapp.play.commands.bags import AddTokens, ReturnToken, ShuffleBag, TakeToken
from sheetapp.play.commands.everyone import EveryoneRolls
from sheetapp.play.commands.fights import EndFight, GiveTurn, NextTurn, RollInitiative
from sheetapp.play.commands.players import RollInSecret, Undo, UseRealDice
from sheetapp.play.commands.rolls import Amend, GiveFace, StartRoll, TakeOffer
from sheetapp.play.commands.seats import AddFoes, AddMember, RemoveSeat
from sheetapp.storage.app_files.party_file import PartyFile
from sheetapp.storage.disk.folders import DataFolder
from tests.play.support import Client, in_force, table_of

HEAD = 'format = 2\nid = "g"\nname = "G"\n'
CARDS = f"""{HEAD}
[fields]
hp = {{ type = "track", default = 9 }}
own = "deck"
fate = {{ type = "bag", party = true, tokens = [1, 2, 3, 4, 4] }}
[offers]
push = {{}}
[actions.test]
draw = {{ from = "fate", count = "1 + push" }}
at_least = 3
offers = "push"
[actions.hit]
draw = "fate"
deals = "total"
[party]
initiative = "hit"
"""
TROIKA = HEAD + '[fields]\nhp = { type = "track", default = 9 }\n[party]\ninitiative_tokens = 2'
ANN, BO, FOES, END = 1, 2, 3, 4


def drawn(character, key="fate"):
    return list(character.sheet[key].get("drawn", ()))


def party_of(source, **foes):
    gm = table_of("g", source)
    ann, bo = gm.open("g", name="Ann"), gm.open("g", name="Bo")
    gm.seat(ann, bo, **foes)
    return gm, ann, bo


def phone(gm, character):
    return Client(gm.session, characters=[character], party=gm.session.party)


@pytest.fixture
def table():
    return party_of(CARDS)


def test_someone_alone_has_the_partys_bag_to_themselves():
    gm = table_of("g", CARDS)
    ann, bo = gm.open("g", name="Ann"), gm.open("g", name="Bo")
    gm.roll(ann, "test", 2)
    assert (drawn(ann), drawn(bo)) == (["2"], [])


def test_all_who_are_seated_share_the_partys_bag_and_not_their_own(table):
    gm, ann, bo = table
    phone(gm, ann).roll(ann, "test", 3)
    phone(gm, ann).roll(ann, "draw_own", 1)
    assert (drawn(bo), drawn(ann, "own"), drawn(bo, "own")) == (["3"], ["as"], [])
    assert gm.session.party.state.bags == {"fate": {"drawn": ("3",)}}


def test_the_first_to_sit_down_brings_the_bag_and_a_later_one_gets_theirs_back_by_undo():
    gm = table_of("g", CARDS)
    ann, bo = (gm.open("g", name=n, fate={"drawn": [t]}) for n, t in (("Ann", "1"), ("Bo", "2")))
    gm.seat(ann, bo)
    assert (drawn(ann), drawn(bo)) == (["1"], ["1"])
    gm.do(Undo())
    assert (drawn(ann), drawn(bo)) == (["1"], ["2"])


def test_one_who_leaves_draws_alone_and_the_bag_outlasts_a_fight(table):
    gm, ann, bo = table
    gm.roll(ann, "test", 1)
    gm.do(RemoveSeat(bo.id))
    gm.roll(bo, "test", 2)
    gm.do(EndFight())
    assert (drawn(ann), drawn(bo)) == (["1"], ["1", "2"])
    gm.do(AddMember(bo.key))
    assert drawn(bo) == ["1"]


def test_each_player_undoes_their_own_draw(table):
    gm, ann, bo = table
    hers, his = phone(gm, ann), phone(gm, bo)
    hers.roll(ann, "test", 1)
    his.roll(bo, "test", 2)
    hers.do(Undo())
    assert drawn(ann) == drawn(bo) == ["2"]
    hers.do(Undo(redo=True))
    assert drawn(ann) == drawn(bo) == ["1", "2"]


def test_a_draw_is_not_undone_once_another_has_shuffled(table):
    gm, ann, bo = table
    hers, his = phone(gm, ann), phone(gm, bo)
    his.roll(bo, "test", 1)
    hers.roll(ann, "test", 4)
    his.do(ShuffleBag(bo.key, "fate"))
    his.roll(bo, "test", 4)
    hers.refused(Undo(), "changed the same thing")


def test_a_real_token_that_another_has_drawn_meanwhile_is_refused(table):
    gm, ann, bo = table
    hers = phone(gm, ann)
    hers.do(UseRealDice(True))
    hers.roll(ann, "test")
    gm.roll(bo, "test", 1)
    hers.refused(GiveFace(1), "1 is not left in: Fate")
    hers.do(GiveFace(2))
    assert drawn(bo) == ["1", "2"]


def test_amending_and_an_offer_keep_the_token_and_others_draws(table):
    gm, ann, bo = table
    hers = phone(gm, ann)
    hers.roll(ann, "test", 1)
    gm.roll(bo, "test", 3)
    hers.do(Amend(2))
    assert (hers.mine.roll.roll.success, drawn(bo)) == (True, ["3", "1"])
    hers.do(TakeOffer(hers.mine.roll.offers[0].id), 4)
    assert drawn(bo) == ["3", "1", "4"]


def test_an_attack_with_a_token_can_be_amended():
    gm, ann, _ = party_of(CARDS, foes="rat", health=9)
    gm.do(StartRoll(ann.key, "hit", {}, [gm.seat_id("rat")]), 2)
    gm.do(Amend(1))
    assert (gm.health["rat"], drawn(ann)) == ("6/9", ["2"])


@pytest.mark.parametrize("is_initiative", [False, True])
def test_in_a_group_roll_no_token_comes_twice(table, is_initiative):
    gm, ann, bo = table
    gm.player.dice = lambda die: die.faces[0]
    test = EveryoneRolls([Check("test", {})], [ann.id, bo.id])
    gm.session.perform(gm.player, RollInitiative() if is_initiative else test)
    assert drawn(ann) == drawn(bo) == ["1", "2"]


def test_tokens_are_taken_put_back_and_added_by_hand(table):
    gm, ann, bo = table
    for command in (TakeToken(ann.key, "fate", "4"),) * 2 + (ReturnToken(bo.key, "fate", "4"),):
        gm.do(command)
    gm.do(AddTokens(bo.key, "fate", "1", 2))
    assert ann.sheet["fate"] == {"drawn": ("4",), "added": {"1": 2}}
    gm.refused(TakeToken(ann.key, "fate", "9"), "not on offer")
    gm.refused(ShuffleBag(ann.key, "hp_lost"), "no such field")


@pytest.mark.parametrize(
    ("base", "ours", "theirs", "merged"),
    [
        ("1", "12", "13", "123"),
        ("1", "123", "12", "123"),
        ("12", "", "123", "3"),
        ("12", "1", "2", None),
        ("", "12", "21", None),
    ],
)
def test_draws_in_two_places_merge_unless_they_clash(table, base, ours, theirs, merged):
    gm, ann, _ = table
    three = (ann.character.with_values({"fate": {"drawn": tuple(e)}}) for e in (base, ours, theirs))
    character, has_conflict = merge_characters(*three, gm.session.catalog)
    assert (None if has_conflict else "".join(character.values["fate"]["drawn"])) == merged


def test_the_partys_bag_and_tokens_are_saved(table, tmp_path):
    gm, ann, _ = table
    gm.roll(ann, "test", 2)
    file = PartyFile(DataFolder(tmp_path))
    file.fights = {"g": gm.session.party.state}
    file.path.parent.mkdir(parents=True, exist_ok=True)
    file.path.write_bytes(file.content())
    assert PartyFile(DataFolder(tmp_path)).fights["g"].bags == {"fate": {"drawn": ("2",)}}


def first_left(die):
    return die.faces[0]


def after_a_secret_draw(token, by_foe):
    gm, ann, bo = party_of(CARDS, foes="rat", health=9)
    gm.do(RollInSecret(not by_foe))
    gm.roll(gm.session.party.member(gm.seat_id("rat")) if by_foe else bo, "test", token)
    gm.do(RollInSecret(False))
    return gm, ann, bo


@pytest.mark.parametrize("by_foe", [False, True])
def test_players_see_the_same_whichever_token_was_drawn_in_secret(by_foe):
    def seen(token):
        gm, ann, bo = after_a_secret_draw(token, by_foe)
        entry = gm.session.log.entries[0].in_public
        told = entry and [str(each) for each in (entry.headline, *entry.lines)]
        return ann.sheet["fate"], bo.sheet["fate"], told

    assert seen(1) == seen(2)
    assert seen(1)[0] == {"face_down": ("",)}


@pytest.mark.parametrize("by_foe", [False, True])
def test_a_face_down_token_is_not_drawn_again_until_a_shuffle(by_foe):
    gm, ann, _ = after_a_secret_draw(1, by_foe)
    gm.player.dice = first_left
    for _ in range(4):
        gm.session.perform(gm.player, StartRoll(ann.key, "test", {}))
    assert drawn(ann) == ["2", "3", "4", "4"]
    gm.refused(StartRoll(ann.key, "test", {}), "Too few are left")
    gm.do(ShuffleBag(ann.key, "fate"))
    assert gm.session.party.state.bags == {}


def test_a_secret_draw_stays_secret_when_amended_or_pushed_and_can_be_undone():
    gm, ann, bo = after_a_secret_draw(1, by_foe=False)
    gm.do(Amend(1))
    gm.player.dice = first_left
    gm.session.perform(gm.player, TakeOffer(gm.mine.roll.offers[0].id))
    assert gm.session.party.state.bags == {"fate": {"face_down": ("1", "2")}}
    phone(gm, ann).roll(ann, "test", 3)
    gm.do(Undo())
    assert gm.session.party.state.bags == {"fate": {"drawn": ("3",), "face_down": ("1",)}}
    assert bo.sheet["fate"] == {"drawn": ("3",), "face_down": ("",)}


def test_a_bag_that_reshuffles_takes_back_what_is_face_down():
    gm, ann, _ = party_of(CARDS.replace("party = true", "party = true, reshuffles = true"))
    for is_secret in (True, False, False, False, False, False):
        gm.do(RollInSecret(is_secret))
        gm.player.dice = first_left
        gm.session.perform(gm.player, StartRoll(ann.key, "test", {}))
    assert gm.session.party.state.bags == {"fate": {"drawn": ("1",)}}


@pytest.fixture
def fight():
    gm, *_ = party_of(TROIKA, foes="Lizard ×2", **{"$tokens": 3})
    return gm


def tokens(gm):
    return [each.initiative for each in gm.views.fight().combatants]


def test_the_bag_holds_each_heros_tokens_the_foes_together_and_the_end_of_the_round(fight):
    fight.do(UseRealDice(True))
    fight.do(NextTurn())
    assert fight.mine.roll.roll.wanted.die.left == (2, 2, 6, 1)
    fight.do(GiveFace(BO))
    assert (fight.acting, tokens(fight)) == (("Round 1", "Bo"), ["2", "1", "3", "3"])


def test_foes_take_turns_with_their_tokens_and_the_gm_can_pick_another(fight):
    fight.do(NextTurn(), FOES)
    fight.do(NextTurn(), FOES)
    assert (fight.acting[1], tokens(fight)) == ("Lizard 2", ["2", "2", "2", "2"])
    fight.do(GiveTurn(fight.seat_id("Lizard 1")))
    assert fight.acting[1] == "Lizard 1"


def test_the_end_of_the_round_refills_the_bag_without_the_fallen(fight):
    fight.do(NextTurn(), ANN)
    fight.do(SetHealth(fight.seat_id("Lizard 1"), 0))
    fight.do(NextTurn(), FOES)
    assert (fight.acting[1], sum(map(int, tokens(fight)[2:]))) == ("Lizard 2", 5)
    fight.do(NextTurn(), END)
    assert (fight.acting, tokens(fight)) == (("Round 2",), ["2", "2", "0", "3"])
    fight.do(Undo())
    assert fight.acting[0] == "Round 1"


def test_a_fallen_heros_token_is_passed_over_and_a_newcomers_go_in_at_once(fight):
    fight.do(NextTurn(), BO)
    fight.do(SetHealth(fight.seat_id("Ann"), 0))
    fight.do(AddFoes({"name": "Rat", "$tokens": 1}))
    fight.do(NextTurn(), ANN, BO)
    assert (fight.acting[1], tokens(fight)) == ("Bo", ["1", "0", "3", "3", "1"])


def test_an_effect_counts_rounds_and_not_turns(fight):
    ann = fight.session.party.member(fight.seat_id("Ann"))
    fight.give(ann, "Haste", ends="rounds", rounds=2)
    for token in (ANN, ANN, END):
        fight.do(NextTurn(), token)
    assert in_force(ann) == ["Haste"]
    fight.do(NextTurn(), END)
    assert in_force(ann) == []


def test_players_learn_whose_turn_it_is_and_not_the_foes_tokens(fight):
    fight.do(NextTurn(), FOES)
    entry = fight.session.log.entries[0].in_public
    assert (str(entry.headline), entry.lines) == ("The foes · Lizard 1’s turn", ())
    phone(fight, fight.session.party.member(fight.seat_id("Ann"))).refused(NextTurn(), "the GM")


def test_a_die_that_only_looks_up_the_damage_shows_no_average_against_a_target():
    gm = table_of(
        "troika", (Path(__file__).parents[2] / "homebrew/games/troika.toml").read_text("utf-8")
    )
    gm.seat(gm.open("troika", name="Ann", gear=[{"name": "Sword", "weapon": "Sword"}]), foes="rat")
    gm.do(SetTarget(gm.seat_id("Ann"), gm.seat_id("rat")))
    assert {str(each.title): str(each.odds) for each in gm.attacks("Ann")}["Sword"] == ""
