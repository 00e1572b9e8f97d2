"""Drives the practice page in Chromium. Nothing leaves the machine: Pyodide's CDN is played from a folder."""

import functools
import hashlib
import http.server
import json
import os
import threading
from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest.mock import patch

import pytest
import yaml

from pcagen.checker.exercise_file.reader import read_text
from pcagen.generator.exports.browser.runtime import ADDRESSES, RELEASE, SHA256
from pcagen.generator.exports.practice.site import site
from pcagen.templates.environment import Wording

_OPEN = {"Access-Control-Allow-Origin": "*"}


def tool(path):
    folder = os.environ.get("PCAGEN_BROWSER_TOOLS") or pytest.skip(
        "PCAGEN_BROWSER_TOOLS does not name a folder filled by .ci/browser-tools"
    )
    return Path(folder).absolute() / "node_modules" / path


def runtime_file(role):
    (path,) = tool("pyodide").glob("numpy-*.whl" if role == "numpy" else RELEASE[role])
    return path


def stand_in_numpy():
    """Pyodide's own build of numpy is only on its CDN. Pages made in this block expect numpy's own wheel."""
    return patch.dict(SHA256, numpy=hashlib.sha256(runtime_file("numpy").read_bytes()).hexdigest())


def site_of(slots, title=""):
    with stand_in_numpy():
        return site(slots, Wording(), title)


class _CarelessHost(http.server.SimpleHTTPRequestHandler):
    """Like an LMS, it knows few types, and gives files only to somebody who has its cookie."""

    def guess_type(self, path):
        return "text/html" if path.endswith(".html") else "application/octet-stream"

    def do_GET(self):
        if "/runtime/" in self.path and "session=1" not in self.headers.get("Cookie", ""):
            return self.send_error(403)
        return super().do_GET()

    def end_headers(self):
        self.send_header("Set-Cookie", "session=1; Path=/; SameSite=Strict")
        super().end_headers()

    def log_message(self, *_):
        pass


class _OpenHost(_CarelessHost):
    def end_headers(self):
        self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()


@contextmanager
def served(folder, host=_CarelessHost):
    handler = functools.partial(host, directory=folder)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.05}).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


class Visit:
    """A fresh browser profile. `cdn` is "up", "down", "edited", or "silent" for one that never answers."""

    def __init__(self, browser, cdn="up"):
        self.cdn = cdn
        self.outside = []
        self.errors = []
        self._unanswered = []
        self._servers = ExitStack()
        self.context = browser.new_context(viewport={"width": 1280, "height": 800})
        self.context.set_default_timeout(60_000)
        self.context.route(
            lambda url: not url.startswith(("http://127.0.0.1:", "file:", "blob:")), self._answer
        )
        self.context.on("weberror", lambda found: self.errors.append(found.error.stack))
        self.page = self.context.new_page()

    @functools.cached_property
    def _mirror(self):
        return self._servers.enter_context(served(tool("pyodide"), _OpenHost))

    def _answer(self, route):
        self.outside.append((route.request.method, route.request.url))
        role = {address: role for role, address in ADDRESSES.items()}.get(route.request.url)
        if self.cdn == "silent":
            self._unanswered.append(route)
        elif self.cdn == "edited" and role == "loader":
            route.fulfill(body=b"throw Error('It ran.');" + runtime_file(role).read_bytes(), headers=_OPEN)
        elif self.cdn == "up" and role:
            # Playwright would take seconds to pass such large files on itself.
            route.fulfill(status=307, headers=_OPEN | {"Location": self._mirror + runtime_file(role).name})
        elif self.cdn == "edited":
            self._unanswered.append(route)
        else:
            route.abort()

    def cut_off(self):
        self.cdn = "down"
        while self._unanswered:
            self._unanswered.pop().abort()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.cut_off()
        self.context.close()
        self._servers.close()
        assert not self.errors


def ready(page):
    page.wait_for_selector("#checker:has-text('is ready'), #failure:visible")
    assert page.text_content("#failure span") == "" or page.is_hidden("#failure")


def enter(page, answers):
    """A matrix is given as rows, or as a key writes it."""
    for step, value in answers.items():
        boxes = page.locator(f"#{step} :is(textarea, input)")
        if boxes.first.get_attribute("type") == "radio":
            page.check(f"#{step} [value={value}]")
        elif boxes.count() == 1:
            boxes.fill(value)
        else:
            rows = yaml.load(value, yaml.BaseLoader) if isinstance(value, str) else value
            for box, text in zip(boxes.all(), (text for row in rows for text in row), strict=True):
                box.fill(text)


def typed(page, step):
    return [box.input_value() for box in page.locator(f"#{step} :is(textarea, :checked)").all()]


def press_check(page, step=None):
    page.click(f"#{step} button" if step else "#check-all")
    page.wait_for_selector("[data-status=waiting]", state="detached")


def verdicts(page):
    """Of the parts that show one: (status, mistake, the words after the status)."""
    rows = page.eval_on_selector_all(
        "form.ask:has(.verdict b)",
        """forms => forms.map(form => [form.id, form.dataset.status, form.dataset.mistake || null,
            form.querySelector(".verdict b").nextSibling?.data.trim() ?? ""])""",
    )
    return {step: tuple(verdict) for step, *verdict in rows}


def downloaded(page, button="#download"):
    with page.expect_download() as download:
        page.click(button)
    assert download.value.suggested_filename == "answer.yaml"
    return download.value.path()


def go_to(page, number):
    page.click(f"nav button:nth-child({number})")
    page.wait_for_selector(f"h2:focus:text-is('Problem {number}')")


def clipped_or_tiny(page):
    """The formulas that need scrolling, or are set in less than 14 pixels."""
    return page.eval_on_selector_all(
        "math",
        """all => all.filter(math => math.checkVisibility()).filter(math => {
          const holder = math.closest(".wide:not(:has(table)), p, li") ?? math;
          const size = parseFloat(getComputedStyle(math).fontSize);
          return holder.scrollWidth > holder.clientWidth + 1 || size < 14;
        }).map(math => math.textContent)""",
    )


def accessibility_faults(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(tool("axe-core/axe.min.js").read_text(encoding="utf-8"))
    page.evaluate(
        "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done))))"
    )
    # axe does not count MathML as a header's text.
    options = {"resultTypes": ["violations"], "rules": {"empty-table-header": {"enabled": False}}}
    found = page.evaluate("async options => (await axe.run(document, options)).violations", options)
    return [(fault["id"], fault["impact"], fault["nodes"][0]["html"][:120]) for fault in found]


HOSTILE = "</script><img src=x onerror='window.hacked=1'> <!-- {number}"
# C = [[5, 2], [2, 2]], with eigenvalues 6 and 1, and PC1 along (2, 1).
(KNOWN,) = read_text(
    f"""
problem:
  text: {json.dumps(HOSTILE)}
  data: [[7, 4], [1, 2], [5, 2], [3, 0], [4, 2]]
marks: {{forecast: 1, mean: 1, covariance: 2, eigenvalues: 2, pc1: 1.5, scores: 2, evr: 0.5}}
""",
    "known",
).exercises
RIGHT = {
    "forecast": "rising",
    "mean": "4, 2",
    "covariance": [["5", "2"], ["8/4", "2,0"]],
    "eigenvalues": "λ1 = 6, λ2 = 1",
    "pc1": "[2, 1]/√5",
    "scores": "[8, -6, 2, -4, 0]/sqrt(5)",
    "evr": "85.7%",
}
