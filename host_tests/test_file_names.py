"""Every command, with awkward names for its files and folders."""

import pytest

from command import in_process


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    folder = tmp_path / "here"
    folder.mkdir()
    monkeypatch.chdir(folder)
    return folder


@pytest.mark.parametrize("name", ["mine.svg", "m" * 255], ids=len)
def test_writing_a_file_touches_no_other(folder, name):
    (folder / "mine.svg.tmp").write_text("precious")
    in_process("wiring", "--output", name)
    assert {path.name for path in folder.iterdir()} == {name, "mine.svg.tmp"}
    assert (folder / "mine.svg.tmp").read_text() == "precious"
