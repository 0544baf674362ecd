"""The download, against a loopback server that holds an archive of the local copy."""

import io
import os
import subprocess
import sys
import tarfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from running import command, kill_when

from sara_abstain.cases.sara import archive as source
from sara_abstain.cases.sara import download
from sara_abstain.errors import UserError

LOAD = (
    "import sys; from sara_abstain.cases.sara import archive as a; a.ADDRESSES = sys.argv[1:]; a.sara_cases()"
)


def packed(files):
    content = io.BytesIO()
    with tarfile.open(fileobj=content, mode="w:gz") as tar:
        for name, data in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(data)
            tar.addfile(member, io.BytesIO(data))
    return content.getvalue()


@pytest.fixture
def files(sara):
    folder = source.sara_folder()
    return {f"sara_v2/{p.relative_to(folder)}": p.read_bytes() for p in folder.rglob("*") if p.is_file()}


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("HOME", str(tmp_path))
    return source.user_cache_path("sara_abstain")


@pytest.fixture
def host(files, cache, monkeypatch):
    """Serves `host.archives` by name. The one named `stall` stops half-way."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            name = self.path.strip("/")
            server.asked.append(name)
            content = server.archives.get(name, b"")
            self.send_response(200 if content else 404)
            self.send_header("content-length", str(len(content)))
            self.end_headers()
            self.wfile.write(content[: len(content) // 2] if name in ("cut", "stall") else content)
            if name == "stall":
                self.rfile.read(1)

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        edited = files | {"sara_v2/cases/tax_case_7.pl": files["sara_v2/cases/tax_case_8.pl"]}
        server.archives = dict.fromkeys(["good", "cut", "stall"], packed(files))
        server.archives |= {"edited": packed(edited), "page": b"<html>Moved</html>"}
        server.asked = []
        server.urls = lambda *names: [f"http://127.0.0.1:{server.server_port}/{name}" for name in names]
        server.offer = lambda *names: monkeypatch.setattr(source, "ADDRESSES", server.urls(*names))
        server.offer("good")
        monkeypatch.delenv("SARA_ABSTAIN_DATA")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def test_sara_is_downloaded_once_with_progress(sara, host, capsys):
    assert source.sara_cases() == source.sara_cases() == sara
    assert host.asked == ["good"]
    assert "Downloading SARA" in capsys.readouterr().err


@pytest.mark.parametrize("first", ["absent", "page", "cut", "edited"])
def test_the_second_address_serves_when_the_first_does_not(sara, host, first):
    host.offer(first, "good")
    assert source.sara_cases() == sara


def test_an_edited_copy_is_refused_by_name_and_not_kept(host, cache):
    host.offer("edited")
    with pytest.raises(UserError, match="tax_case_7 differs"):
        source.sara_cases()
    assert not (cache / "sara_v2").exists()


def test_a_killed_download_leaves_nothing_in_the_way(sara, host):
    kill_when(lambda: host.asked, "python", "-c", LOAD, *host.urls("stall"))
    assert source.sara_cases() == sara


def test_evals_that_start_together_share_one_download(host):
    starts = [subprocess.Popen([sys.executable, "-c", LOAD, *host.urls("good")]) for _ in range(3)]
    assert [start.wait() for start in starts] == [0, 0, 0]
    assert host.asked == ["good"]


def test_a_corrupt_cache_is_downloaded_again(sara, host, cache):
    command("python", "-c", LOAD, *host.urls("good"))
    (cache / "sara_v2" / "cases" / "tax_case_3.pl").write_bytes(b"\xff\x00")
    assert source.sara_cases() == sara


def test_a_cache_that_cannot_be_written_is_named_with_the_cure(host, cache):
    cache.parent.mkdir(parents=True)
    cache.touch()  # Root writes to read-only folders, but nobody can write into a file.
    with pytest.raises(UserError, match=r"Cannot write SARA to the cache .* SARA_ABSTAIN_DATA"):
        source.sara_cases()


def test_a_filled_cache_is_only_read(sara, host, cache):
    command("python", "-c", LOAD, *host.urls("good"))
    (cache / "download.lock").unlink(missing_ok=True)
    assert source.sara_cases() == sara
    assert [path.name for path in cache.iterdir()] == ["sara_v2"]


def test_offline_with_no_copy_gives_one_short_message(cache):
    offline = {name: value for name, value in os.environ.items() if name != "SARA_ABSTAIN_DATA"}
    done = command("inspect", "eval", "sara_abstain/clean", "--model", "none", env=offline, check=False)
    [message] = done.stderr.splitlines()
    assert "SARA_ABSTAIN_DATA" in message
    assert len(message) < 400


def test_unpacking_keeps_to_its_folder_and_skips_links(tmp_path):
    content = io.BytesIO()
    with tarfile.open(fileobj=content, mode="w") as tar:
        for name in ("../../escaped", "../../cases/tax_case_1.pl", "a/statutes/source/../../../escaped"):
            tar.addfile(tarfile.TarInfo(name))
        link = tarfile.TarInfo("a/cases/tax_case_2.pl")
        link.type, link.linkname = tarfile.SYMTYPE, str(tmp_path)
        tar.addfile(link)
    content.seek(0)
    download.unpack(content, tmp_path / "a" / "b")
    assert [p for p in tmp_path.rglob("*") if not p.is_dir()] == [tmp_path / "a/b/cases/tax_case_1.pl"]


def test_an_archive_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(download, "MAX_BYTES", 10_000)
    with pytest.raises(download.ArchiveError, match="limit"):
        download.unpack(io.BytesIO(packed({"cases/tax_case_1.pl": bytes(20_000)})), tmp_path)


def test_a_local_archive_saved_on_windows_reads_the_same(sara, files, tmp_path, monkeypatch):
    resaved = {name: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n") for name, data in files.items()}
    (tmp_path / "sara.tar.gz").write_bytes(packed(resaved))
    monkeypatch.setenv("SARA_ABSTAIN_DATA", str(tmp_path / "sara.tar.gz"))
    assert source.sara_cases() == sara


@pytest.mark.parametrize("name", ["", "nothing-here"])
def test_a_local_path_that_is_not_sara_is_refused(tmp_path, monkeypatch, name):
    monkeypatch.setenv("SARA_ABSTAIN_DATA", str(tmp_path / name))
    with pytest.raises(UserError, match="is not SARA v2"):
        source.sara_cases()
