"""The docs' ways of putting the entrants' site online."""

import json
import re
import shutil
import socket

import pytest

from entrants import Contest, make_certificate, steady
from harness import ROOT, wait_until
from installing import UNIT, run

PAGES = "".join((ROOT / "docs" / page).read_text() for page in ("running.md", "reference/site.md"))
BLOCKS = dict(re.findall(r"^```\w+ file=(\S+)\n(.*?)^```", PAGES, re.S | re.M))


def test_the_site_works_behind_nginx_under_a_prefix(site):
    contest = Contest(site).serve()
    certificate = make_certificate(site)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    folders = "".join(f"{kind}_temp_path {kind};"
                      for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    site.write("nginx.conf", f"""daemon off; master_process off; pid nginx.pid; events {{}}
        http {{ access_log access.log; {folders} server {{
            listen 127.0.0.1:{port} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;
            {BLOCKS["location.conf"].replace("8081", str(contest.port))} }} }}""")
    site.start("/usr/sbin/nginx", f"-p {site.folder} -c nginx.conf -e stderr")
    [row] = site.json(f"invite class --player ana --url https://127.0.0.1:{port}/contest")
    url, key = row["link"].split("#key=")

    def curl(path, *words, status=0):
        return site.run("/usr/bin/curl", "-sSf --noproxy * --cacert", certificate, url + path,
                        *words, status=status).stdout

    page = wait_until(lambda: curl("", status=None))
    files = re.findall(r'(?:src|href)="(?!#|data:)(.*?)"', page)
    assert len(files) >= 2 and all(curl(name) for name in files)
    site.write("bot.sh", steady("rock").ljust(16 << 20, "#"))
    assert json.loads(curl("entrant/submit?name=bot.sh", "-H", f"Authorization: Bearer {key}",
                           "--data-binary", "@bot.sh"))["version"] == 1
    curl("entrant/me", status=22)
    log = (site.folder / "access.log").read_text()
    assert "/contest/entrant/submit" in log and key not in log


@pytest.mark.parametrize("name", ["tls.conf", "proxied.conf"])
def test_the_services_settings_verify_and_start_the_site(prefix, site, name):
    unit = shutil.copy(prefix / UNIT, site.folder)
    site.write("tourneyd.service.d/override.conf", BLOCKS[name])
    assert run("systemd-analyze", "verify", "--man=no", unit) == ""
    make_certificate(site)
    options = re.search(r'OPTIONS=(.*?)"', BLOCKS[name].replace("\\\n", " "))[1]
    options = re.sub(r"--entrants \S+", "--entrants 0", options)
    options = re.sub(r"/run/\S+/(\w+)", r"\1.pem", options)
    assert "serving entrants" in site.drain(options).stderr
