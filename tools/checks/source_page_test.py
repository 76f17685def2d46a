"""Opens the page of `recharm check --format html` in headless Chromium."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from selenium.webdriver.common.by import By

from site_test import ROOT, faults_in, start_browser

# Closed forms: 0.30, 0.40 and 1.20 give 1.30 in quadrature, and 0.60, 0.80 and 2.40 give 2.60.
PAPER = r"""
\title{<img src=x onerror="document.title='run'">}
\begin{table}\caption{Systematic uncertainties <script>document.title='run'</script>}
\begin{tabular}{lcc}
Source & $K^-\pi^+$ & <b>other</b> \\ \hline
Tracking & 0.30 & 0.60 \\ Photons & 0.40 & 0.80 \\ Fit & 1.20 & 2.40 \\ \hline
Total & 1.30 & 2.90
\end{tabular}\end{table}
"""


class SourcePage(unittest.TestCase):
    def test_a_click_shows_the_arithmetic_and_the_papers_text_stays_text(self):
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            (folder / "paper.tex").write_text(PAPER, encoding="utf-8")
            done = subprocess.run([ROOT / "bazel-bin/recharm", "check", folder, "--format", "html"],
                                  capture_output=True)
            self.assertEqual(done.returncode, 1)
            (folder / "paper.html").write_bytes(done.stdout)
            self.assertEqual(faults_in(folder), [])
            browser = start_browser()
            self.addCleanup(browser.quit)
            browser.get((folder / "paper.html").as_uri())

            self.assertEqual(browser.find_elements(By.CSS_SELECTOR, "script, img, b"), [])
            self.assertIn("<b>other</b>", browser.find_element(By.TAG_NAME, "table").text)
            good = browser.find_element(By.CSS_SELECTOR, "td.reproduced")
            bad = browser.find_element(By.CSS_SELECTOR, "td.differs")
            self.assertEqual((good.text, bad.text), ("1.30", "2.90"))
            self.assertNotEqual(good.value_of_css_property("background-color"),
                                bad.value_of_css_property("background-color"))
            bad.find_element(By.TAG_NAME, "summary").click()
            self.assertIn("quadrature(0.60, 0.80, 2.40)", bad.text)
            self.assertIn("is 2.60;", bad.text)
            if "SCREENSHOTS" in os.environ:
                browser.save_screenshot(str(Path(os.environ["SCREENSHOTS"], "source.png")))


if __name__ == "__main__":
    unittest.main()
