"""Frames that try to run scripts and to fetch things, for both browsers."""

import contextlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from selenium.webdriver import Keys

from harness import wait_until
from steps import play_frames, wait_for_picture, write_report


@contextlib.contextmanager
def listener():
    """Gives the address of a server on the loopback, and the paths that it has been asked for."""
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_response(200)
            self.end_headers()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", asked
        finally:
            server.shutdown()


def assert_frames_do_nothing(site, page, is_report):
    with listener() as (target, asked):
        script = f"top.hasRun = true; fetch('{target}/script')"
        html = f'<img src="{target}/html" onerror="{script}"/><iframe src="{target}/iframe"/>'
        pictures = [
            f"<script>{script}</script><script href='{target}/source'/>",
            f'<svg onload="{script}"><set attributeName="x" onbegin="{script}"/></svg>',
            "<foreignObject width='9' height='9'>"
            f"<div xmlns='http://www.w3.org/1999/xhtml'>{html}</div></foreignObject>",
            f"<image href='{target}/image' width='9' height='9'/>"
            f"<use xlink:href='{target}/use#a'/>",
            f"<style>@import '{target}/sheet';"
            f" @font-face {{ font-family: f; src: url({target}/font) }}"
            " text { font-family: f }</style><text y='9'>a</text>",
            f"<a href='{target}/link'><rect width='100%' height='100%'/></a>",
        ]
        texts = [f"<svg>{html}<unclosed>", f"</script></pre><!--<script>{html}"]
        play_frames(site, [f"<svg width='{100 + i}' height='50'>{picture}</svg>"
                           for i, picture in enumerate(pictures)] + texts)
        page.open(write_report(site) if is_report else site.serve(), "match", batch="cup", number=1)
        for i in range(len(pictures)):
            wait_for_picture(page, 100 + i)
            page.find(".screen").click()
            assert not page.all("main svg, main iframe")
            page.press(Keys.RIGHT)
        for text in texts:
            wait_until(lambda: page.text(".screen pre") == text)
            page.press(Keys.RIGHT)
        assert page.run("return window.hasRun") is None
        # Anything that a frame asked for would have come before this.
        page.browser.get(f"{target}/last")
        assert [path for path in asked if path != "/favicon.ico"] == ["/last"]
