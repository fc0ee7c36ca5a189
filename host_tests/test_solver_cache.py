"""The cache of solved games saves time, and is never needed."""

import pytest

from pocketzee_host.solver.cache import solved
from pocketzee_host.solver.exact import Solution


@pytest.fixture
def folder(tmp_path, monkeypatch):
    def solve(self, report):
        self.values[0, 0] = 7
        return self

    monkeypatch.setattr(Solution, "solve", solve)
    monkeypatch.setenv("POCKETZEE_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_a_cache_that_cannot_be_written_is_told_and_the_work_goes_on(folder, capsys):
    folder.write_text("in the folder's way")
    assert solved("classic").values[0, 0] == 7
    assert f"Cannot write {folder}" in capsys.readouterr().err


@pytest.mark.parametrize("length", [0, 50, 5000])
def test_a_file_that_is_cut_off_is_made_again(folder, length):
    solved("classic")
    (path,) = folder.iterdir()
    whole = path.read_bytes()
    path.write_bytes(whole[:length])
    assert solved("classic").values[0, 0] == 7
    assert path.read_bytes() == whole
