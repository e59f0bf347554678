"""Drives the web page as a person would."""

import contextlib
from urllib.parse import urlencode

from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By

from harness import wait_until


class Page:
    def __init__(self, browser):
        self.browser = browser
        self.logged = set()

    def open(self, address, view=None, **query):
        self.browser.get("about:blank")
        self.browser.get(f"{address}#/{view}?{urlencode(query)}" if view else address)
        self.find("main > *:not(noscript)")

    def all(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector):
        return wait_until(lambda: self.all(selector))[0]

    def texts(self, selector):
        """Read in one step, so that a refresh cannot come between two of them."""
        return self.browser.execute_script(
            "return [...document.querySelectorAll(arguments[0])].map(each => each.textContent)",
            selector)

    def text(self, selector="main"):
        return " ".join(self.texts(selector))

    def column(self, panel, number):
        return self.texts(f"[aria-label='{panel}'] td:nth-child({number})")

    def wait_for(self, text, selector="main"):
        wait_until(lambda: text in self.text(selector))

    def click(self, label):
        def clicked():
            try:
                for each in self.browser.execute_script(
                        "return [...document.querySelectorAll('a, button')]"
                        ".filter(each => each.textContent.trim() === arguments[0])", label):
                    each.click()
                    return True
            except StaleElementReferenceException:
                pass
            return False
        wait_until(clicked)

    def press(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()

    @property
    def focused(self):
        return self.browser.switch_to.active_element

    def run(self, script, *arguments):
        return self.browser.execute_script(script, *arguments)

    def forget_match(self):
        """A later test's daemon may get the same port, and with it the tab's storage."""
        self.run("if (location.protocol === 'http:')"
                 " { sessionStorage.clear(); localStorage.clear() }")

    @contextlib.contextmanager
    def phone(self, width, height=664):
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": width, "height": height, "deviceScaleFactor": 1, "mobile": False})
        try:
            yield
        finally:
            self.browser.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})

    @contextlib.contextmanager
    def storage_blocked(self):
        source = """for (const name of ["sessionStorage", "localStorage"])
            Object.defineProperty(window, name, {get() { throw new Error("denied") }})"""
        script = self.browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument",
                                              {"source": source})
        try:
            yield
        finally:
            self.browser.execute_cdp_cmd("Page.removeScriptToEvaluateOnNewDocument", script)
            self.browser.refresh()

    def console(self):
        """What was logged since the last call, less what a retry has merely logged again."""
        messages = [entry["message"] for entry in self.browser.get_log("browser")
                    if entry["message"] not in self.logged]
        self.logged.update(messages)
        return messages
