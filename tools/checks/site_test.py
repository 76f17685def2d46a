"""Tests the built site: its links, its citations, and its pages in headless Chromium.

With SCREENSHOTS set to a folder, it also saves each kind of page there, at two widths.
"""

import os
import re
import shutil
import tempfile
import unittest
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.ui import WebDriverWait

ROOT = Path(__file__).resolve().parents[2]
SITE = (ROOT / "bazel-bin/docs/site").resolve()
KINDS = ["index", "findings", "dp_to_k3pi", "d0_to_kpi0_munu-expected_errors",
         "dp_to_k3pi-interference", "k1_in_d_decays-k1_1400_rates", "combined-eta", "fits",
         "semileptonic", "bibliography", "structrecharm_1_1Model"]


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.anchors, self.links, self.loads = set(), [], []
        self.feed(path.read_text())

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        self.anchors.update(given[key] for key in ("id", "name") if key in given)
        for key in ("href", "src", "data"):
            if given.get(key):
                (self.links if tag == "a" else self.loads).append(given[key])


def faults_in(folder):
    """Each link that leads nowhere, and all that a page would load from the network."""
    pages = {path.name: Page(path) for path in folder.glob("*.html")}
    index = folder / "search_index.js"
    searched = re.findall(r'"([\w-]+\.html[^"]*)"', index.read_text()) if index.exists() else []
    faults = []
    for name, page in pages.items():
        for address in page.links + page.loads + (searched if name == "index.html" else []):
            url = urlsplit(address)
            target = unquote(url.path) or name
            if url.scheme:
                is_sound = url.scheme == "data" or address not in page.loads
            elif url.fragment and target in pages:
                is_sound = unquote(url.fragment) in pages[target].anchors
            else:
                is_sound = (folder / target).is_file()
            if not is_sound:
                faults.append(f"{name}: {address}")
    return faults


class Files(unittest.TestCase):
    def test_every_link_leads_somewhere_and_nothing_needs_the_network(self):
        self.assertGreater(len(list(SITE.glob("*.html"))), 100)
        self.assertEqual(faults_in(SITE), [])

    def test_a_planted_fault_is_found(self):
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "a.html").write_text(
                '<a id="x" href="#x"></a><a href="#y"></a><a href="b.html"></a>'
                '<a href="https://example.org"></a><img src="https://example.org/c.png">')
            self.assertEqual(faults_in(Path(folder)),
                             ["a.html: #y", "a.html: b.html", "a.html: https://example.org/c.png"])

    def test_every_cited_preprint_is_in_the_bibliography(self):
        def cited(path):
            return set(re.findall(r"arXiv:(\d{4}\.\d{4,5}|[a-z-]+/\d{7})", path.read_text()))
        everywhere = set().union(*map(cited, SITE.glob("*.html")))
        self.assertEqual(everywhere, cited(SITE / "bibliography.html"))

    def test_no_markup_is_left_over(self):
        for path in SITE.glob("*.html"):
            left = re.findall(r"\{\{(?:value|printed|cite) |htmlonly|ilinebr|&lt;/?t[dr]\b|\\f\$",
                              path.read_text())
            self.assertEqual(left, [], path.name)

    def test_the_figure_of_the_readme_is_that_of_the_build(self):
        self.assertEqual((ROOT / "docs/images/eta.svg").read_text(),
                         (SITE / "figures/eta.svg").read_text(),
                         "copy bazel-bin/docs/site/figures/eta.svg to docs/images")


def start_browser() -> webdriver.Chrome:
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in ["headless", "disable-gpu", "disable-quic", "no-first-run", "disable-sync",
                 "disable-background-networking", "disable-component-update"]:
        options.add_argument("--" + flag)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # Chromium does not start as root otherwise.
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    return webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)


class Browser(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.driver = start_browser()
        cls.addClassCleanup(cls.driver.quit)

    def open(self, page, width=1280, theme="light"):
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": width, "height": 1700, "deviceScaleFactor": 1, "mobile": False})
        self.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {
            "features": [{"name": "prefers-color-scheme", "value": theme}]})
        self.driver.get((SITE / f"{page}.html").as_uri())
        self.driver.execute_async_script("MathJax.Hub.Queue(arguments[0])")

    def errors(self):
        return [one["message"] for one in self.driver.get_log("browser")
                if one["level"] == "SEVERE"]

    def count(self, selector):
        return len(self.driver.find_elements(By.CSS_SELECTOR, selector))

    def check_page(self):
        run = self.driver.execute_script
        self.assertEqual(self.errors(), [])
        self.assertEqual(self.count("script[type^='math/tex']"), self.count(".MathJax_SVG > svg"))
        self.assertEqual(run("return MathJax.Hub.getAllJax().filter(jax => jax.texError)"
                             ".map(jax => jax.originalText)"), [])
        self.assertEqual(run("return [...document.images].filter(image => !image.naturalWidth)"
                             ".map(image => image.src)"), [])

    def test_each_kind_of_page_at_two_widths(self):
        for page in KINDS:
            for width, theme in [(1280, "light"), (390, "dark")]:
                with self.subTest(page=page, width=width):
                    self.open(page, width, theme)
                    self.check_page()
                    overflow = self.driver.execute_script(
                        "const page = document.getElementById('doc-content');"
                        "return page.scrollWidth - page.clientWidth")
                    if "SCREENSHOTS" in os.environ:
                        self.driver.save_screenshot(
                            f"{os.environ['SCREENSHOTS']}/{page}-{width}.png")
                    self.assertLessEqual(overflow, 1)

    def test_the_formulas_and_figures_of_every_result(self):
        formulas = figures = 0
        for test in sorted(ROOT.glob("validation/*/*.cc")):
            with self.subTest(test=test.name):
                self.open(f"{test.parent.name}-{test.stem}")
                self.check_page()
                formulas += self.count(".MathJax_SVG > svg")
                figures += self.count("figure img")
        self.assertGreater(formulas, 100)
        self.assertGreater(figures, 5)

    def test_search_finds_a_result_by_name(self):
        for words, title in [("s_wave_fraction", "The fraction of the S wave"),
                             ("average of η", "An average of η"),
                             ("a1_with_wrong", "Findings"),
                             ("no such thing", None)]:
            self.open("index")
            box = self.driver.find_element(By.ID, "site-search")
            box.send_keys(words)
            if title is None:
                self.assertEqual(self.count("#site-hits a"), 0)
                continue
            box.send_keys(Keys.ENTER)
            WebDriverWait(self.driver, 20).until(lambda driver: title in driver.title)
        self.assertEqual(self.errors(), [])


if __name__ == "__main__":
    unittest.main()
