"""`restore` checks a backup first, and loses nothing."""

import re
from pathlib import Path

import pytest

from command import in_process
from fake_pico import FakeTransport
from odd_zips import MINE, OLD, REFUSED, REZIPPED
from player import Player
from pocketzee_host.common.errors import UserError
from pocketzee_host.common.save_folder import read_saves
from samples import sample, zipped


@pytest.fixture
def restore(data_folder, tmp_path):
    data_folder.mkdir()
    for name, content in MINE.items():
        (data_folder / name).write_bytes(content)

    def restore(archive):
        (tmp_path / "b.zip").write_bytes(archive)
        return in_process("restore", tmp_path / "b.zip", "--simulator", "--yes")

    return restore


def kept_in(said):
    return Path(re.search(r"kept in (.*\.zip)", said)[1])


@pytest.mark.parametrize("version", ["1", "2", "2-coached"])
def test_an_old_backup_is_restored_and_what_it_replaced_can_be_too(restore, data_folder, version):
    first = kept_in(restore(zipped(sample(version))))
    assert read_saves(data_folder) == sample(version)
    second = kept_in(restore(first.read_bytes()))
    assert read_saves(data_folder) == MINE
    assert set(data_folder.glob("*.zip")) == {first, second}
    assert first != second


def test_a_handhelds_replaced_saves_are_kept_on_the_computer(desk, tmp_path):
    desk.pico = FakeTransport(Player.with_saves(MINE).handheld.flash)
    before = desk.pico.flash.files()
    (tmp_path / "b.zip").write_bytes(zipped(OLD))
    kept = kept_in(in_process("restore", tmp_path / "b.zip", "--yes"))
    assert desk.pico.flash.files()["/pocketzee-saves/scores.sav"] == OLD["scores.sav"]
    in_process("restore", kept, "--yes")
    assert desk.pico.flash.files() == before


def test_nothing_is_replaced_if_it_cannot_be_kept(desk, tmp_path, data_folder):
    desk.pico = FakeTransport(Player.with_saves(MINE).handheld.flash)
    before = desk.pico.flash.files()
    data_folder.write_text("in the folder's way")
    (tmp_path / "b.zip").write_bytes(zipped(OLD))
    with pytest.raises(UserError, match=r"Cannot write .*replaced"):
        in_process("restore", tmp_path / "b.zip", "--yes")
    assert desk.pico.flash.files() == before


@pytest.mark.parametrize("way", REZIPPED)
def test_a_backup_that_was_zipped_again_is_restored(restore, data_folder, way):
    restore(REZIPPED[way]())
    assert read_saves(data_folder) == OLD


@pytest.mark.parametrize(("make", "complaint"), REFUSED)
def test_a_bad_backup_is_refused_and_nothing_is_touched(restore, data_folder, make, complaint):
    with pytest.raises(UserError, match=complaint):
        restore(make())
    assert {path.name: path.read_bytes() for path in data_folder.iterdir()} == MINE


@pytest.mark.parametrize(
    ("damaged", "stay"),
    [
        ("game.sav", ["game.sav"]),
        ("scores.sav", ["classic.sav", "official.sav", "scratchzee.sav"]),
    ],
)
def test_a_damaged_file_among_good_ones_replaces_nothing(restore, data_folder, damaged, stay):
    assert f"left out: {damaged}." in restore(zipped(OLD | {damaged: b"PZ"}))
    good = {name: OLD[name] for name in OLD if name != damaged}
    assert read_saves(data_folder) == good | {name: MINE[name] for name in stay}


def test_files_that_were_set_aside_are_added_once_and_remove_nothing(restore, data_folder):
    (data_folder / "game.sav.1").write_bytes(b"mine")
    for _ in range(2):
        restore(zipped({"game.sav.1": b"theirs"}))
    assert read_saves(data_folder) == MINE | {"game.sav.1": b"mine", "game.sav.2": b"theirs"}


def test_another_programs_save_stays_and_a_later_games_scores_come_along(restore, data_folder):
    (data_folder / "zelda.sav").write_bytes(b"a hero")
    later = {"maxi.sav": MINE["classic.sav"]}
    restore(zipped(OLD | later))
    assert read_saves(data_folder) == OLD | later | {"zelda.sav": b"a hero"}
