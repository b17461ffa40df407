"""Headless Chromium, steered over its DevTools pipe."""
import json
import os
import select
import shutil
import subprocess
import tempfile

from support import PATIENCE

# A name for the loopback that, unlike localhost, a browser does not trust.
INSECURE_HOST = "plain.test"
FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
         "--disable-background-networking", "--disable-component-update",
         "--remote-debugging-pipe", "--no-proxy-server", "--disable-back-forward-cache",
         f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1"]
KEY_CODES = {"Enter": 13, "Tab": 9, "ArrowLeft": 37}


class Browser:
    """One tab. `events` has what it reported since the last open()."""

    def __init__(self):
        program = os.environ.get("CLGATE_TEST_CHROMIUM") or shutil.which("chromium")
        assert program, "no chromium on PATH; CLGATE_TEST_CHROMIUM can name one"
        self.profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        # Chromium refuses to start as root with its sandbox.
        flags = FLAGS + ["--no-sandbox"] * (os.geteuid() == 0)
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh", program, *flags,
             f"--user-data-dir={self.profile.name}"],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
        self.unread, self.events, self.calls, self.session = b"", [], 0, {}
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **target)
        for domain in ("Page", "Runtime", "Network"):
            self.call(f"{domain}.enable")

    def close(self):
        with self.process:
            self.process.terminate()
        self.profile.cleanup()

    def receive(self):
        while b"\0" not in self.unread:
            assert select.select([self.process.stdout], [], [], PATIENCE)[0], "Chromium is stuck"
            chunk = self.process.stdout.read(1 << 16)
            assert chunk, "Chromium has ended"
            self.unread += chunk
        line, self.unread = self.unread.split(b"\0", 1)
        message = json.loads(line)
        if "method" in message:
            self.events.append(message)
        return message

    def call(self, method, **params):
        self.calls += 1
        request = {"id": self.calls, "method": method, "params": params, **self.session}
        self.process.stdin.write(json.dumps(request).encode() + b"\0")
        while (answer := self.receive()).get("id") != self.calls:
            continue
        assert "result" in answer, answer
        return answer["result"]

    def seen(self, method):
        return [event["params"] for event in self.events if event["method"] == method]

    def open(self, url, scripts=True):
        self.call("Emulation.setScriptExecutionDisabled", value=not scripts)
        # Without the blank page, a change of the fragment alone would load nothing.
        for step in ("about:blank", url):
            self.events.clear()
            self.call("Page.navigate", url=step)
            while not self.seen("Page.loadEventFired"):
                self.receive()

    def go(self, act):
        """Returns once `act` has led to another address, within the document or not."""
        self.events.clear()
        act()
        while not self.seen("Page.navigatedWithinDocument") + self.seen("Page.loadEventFired"):
            self.receive()
        self.settle()

    def back(self):
        visited = self.call("Page.getNavigationHistory")
        self.call("Page.navigateToHistoryEntry",
                  entryId=visited["entries"][visited["currentIndex"] - 1]["id"])

    def evaluate(self, expression):
        answer = self.call("Runtime.evaluate", expression=expression, returnByValue=True,
                           awaitPromise=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def texts(self, selector):
        return self.evaluate(f"[...document.querySelectorAll({json.dumps(selector)})]"
                             ".map((node) => node.textContent)")

    def settle(self):
        """Returns once the events that are queued have been handled."""
        self.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")

    def click(self, selector):
        self.evaluate(f"document.querySelector({json.dumps(selector)}).click()")
        self.settle()

    def press(self, key, selector=None, settle=True):
        """As a user does: on the element, or else wherever the focus is."""
        if selector:
            self.evaluate(f"document.querySelector({json.dumps(selector)}).focus()")
        for kind in ("keyDown", "keyUp"):
            self.call("Input.dispatchKeyEvent", type=kind, key=key,
                      windowsVirtualKeyCode=KEY_CODES[key], text="\r" * (key == "Enter"))
        if settle:
            self.settle()

    def focused(self, selector):
        return self.evaluate(f"document.activeElement.matches({json.dumps(selector)})")

    def styles(self, selector, name):
        return self.evaluate(f"[...document.querySelectorAll({json.dumps(selector)})]"
                             f".map((node) => getComputedStyle(node).{name})")

    def resize(self, width):
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=900,
                  deviceScaleFactor=1, mobile=False)

    def type(self, selector, text):
        self.evaluate(f"document.querySelector({json.dumps(selector)}).focus()")
        self.call("Input.insertText", text=text)
