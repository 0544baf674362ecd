from sara_abstain.law import compiling


def test_a_change_to_any_rule_is_compiled_afresh(monkeypatch, tmp_path):
    monkeypatch.setattr(compiling, "RULES", tmp_path)
    (tmp_path / "engine.pl").write_text(":- include(rate).\n", "utf-8")
    names = []
    for rate in (15, 28, 15):
        (tmp_path / "rate.pl").write_text(f"rate({rate}).\n", "utf-8")
        names.append(compiling.compiled_engine())
    assert names[0] == names[2] != names[1]
    assert {name.suffix for name in names} == {".qlf"}


def test_without_a_cache_to_write_the_source_is_loaded(monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "file"))
    assert compiling.compiled_engine() == compiling.RULES / "engine.pl"
