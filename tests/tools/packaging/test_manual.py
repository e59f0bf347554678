"""The installed man pages."""

import pytest

from installing import run


@pytest.mark.parametrize("program, passages", [
    ("tourney", ["enqueue deals FILE... Queue the deals in files.", "See cluster.md. --parts N ",
                 "such as 'sweep/*'.", "0 to 2^63-1", "--db FILE the database"]),
    ("tourneyd", ["DESCRIPTION Play what is queued", "--entrants [HOST:]PORT serve the site"])])
def test_a_page_is_found_and_reads_as_the_help_does(prefix, program, passages):
    page = run("man", "--manpath", prefix / "share/man", "--where", program).strip()
    assert run("groff", "-man", "-ww", "-z", page) == ""
    text = " ".join(run("groff", "-man", "-Tutf8", "-P-cbou", page).split())
    assert [passage for passage in passages if passage not in text] == []
    assert "`" not in text and "](" not in text
