"""Reads printed files back with outside programs."""

import os
import re
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

AWKWARD = "O'Brien & Søn_#1 $5 <b> \\input{x} ../x"


def program(name):
    return shutil.which(name) or pytest.skip(f"{name} is not installed")


def run(name, *arguments, **options):
    return subprocess.run(
        [program(name), *arguments], capture_output=True, check=True, **options
    ).stdout.decode()


def pdf_text(pdf, *options):
    return run("pdftotext", *options, "-", "-", input=pdf)


def pdf_pages(pdf):
    return [" ".join(page.split()) for page in pdf_text(pdf, "-layout").split("\f")[:-1]]


def words_in_margins(pdf):
    """The words that stand outside the side margins, or between the text and the footer."""
    found = []
    for page in pdf_text(pdf, "-bbox").split("<page ")[1:]:
        width, height = map(float, re.match(r'width="(.*?)" height="(.*?)"', page).groups())
        for *edges, word in re.findall(r'xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax=".*?">(.*?)<', page):
            left, top, right = map(float, edges)
            if left < 53 or right > width - 53 or height - 60 < top < height - 50:
                found.append(word)
    return found


def save(files, folder):
    for name, content in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(content)


def pdflatex(files, folder):
    """The PDF, from a run in which nothing overflowed and no character was missing."""
    save(files, folder)
    (name,) = (name for name in files if name.endswith(".tex"))
    command = [program("pdflatex"), "-interaction=nonstopmode", "-halt-on-error", name]
    result = subprocess.run(command, cwd=folder, capture_output=True, check=False)
    log = (folder / name).with_suffix(".log").read_text("latin-1")
    assert result.returncode == 0, log[-1500:]
    assert not re.findall(r"Overfull .*|Missing character.*", log)
    return (folder / name).with_suffix(".pdf").read_bytes()


_UNWANTED_FEATURES = (
    # Each new window would load two pages for its address bar, which costs more than most tests do.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess",
    # This list replaces Playwright's, so it repeats what keeps Chromium off the network and steady.
    "AimEnabled,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter",
    "NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch",
    "AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose,PaintHolding,ThirdPartyStoragePartitioning",
)
CHROMIUM_FLAGS = [f"--disable-features={','.join(_UNWANTED_FEATURES)}"]


@contextmanager
def without_maths_fonts():
    """An environment for a browser that has no font which can stretch a bracket, as on many phones."""
    rejected = "".join(
        f"<glob>*{name}*</glob>"
        for name in ("Math", "math", "STIX", "DejaVuSans.", "DejaVuSerif.", "Condensed.", "Free")
    )
    with tempfile.TemporaryDirectory() as folder:
        settings = Path(folder, "fonts.conf")
        settings.write_text(
            "<fontconfig><include>/etc/fonts/fonts.conf</include>"
            f"<selectfont><rejectfont>{rejected}</rejectfont></selectfont></fontconfig>"
        )
        yield os.environ | {"FONTCONFIG_FILE": str(settings)}


@contextmanager
def chromium():
    playwright = pytest.importorskip("playwright.sync_api")
    path = program("chromium")
    with playwright.sync_playwright() as driver, without_maths_fonts() as environment:
        browser = driver.chromium.launch(executable_path=path, env=environment, args=CHROMIUM_FLAGS)
        yield browser
        browser.close()
