"""Headless Chromium, driven by mouse and keyboard through its DevTools pipe."""

import base64
import json
import os
import select
import subprocess

FLAGS = (
    "headless disable-gpu disable-quic no-first-run disable-background-networking "
    "disable-component-update disable-sync remote-debugging-pipe"
)
KEY_CODES = {"Tab": 9, "Enter": 13, "ArrowLeft": 37, "ArrowUp": 38, "ArrowRight": 39}
KEY_CODES |= {"ArrowDown": 40, "Escape": 27}
SETTLE = """(async () => {
  const hosts = [...document.querySelectorAll(".corefeat-explorer")];
  do await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
  while (document.body.ariaBusy === "true"
    || hosts.some(host => host.shadowRoot.querySelector(".detail").ariaBusy !== "false"));
})()"""


class Browser:
    def __init__(self, program, folder):
        self._folder, self._session, self._sent, self._buffer = folder, {}, 0, b""
        self.events, self.explorer = [], 0
        flags = [*FLAGS.split(), f"user-data-dir={folder}/profile"]
        flags += ["no-sandbox"] * (os.geteuid() == 0)
        # Chromium reads its commands from descriptor 3 and answers on 4.
        command = ["sh", "-c", 'exec "$@" 3<&0 4>&1 >/dev/null 2>&1', "sh", program]
        self._process = subprocess.Popen(
            [*command, *(f"--{each}" for each in flags)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
        )
        target = self.send("Target.createTarget", url="about:blank")
        self._session = self.send("Target.attachToTarget", flatten=True, **target)
        for domain in ("Page", "Runtime", "Network"):
            self.send(f"{domain}.enable")

    def close(self):
        self._process.communicate(timeout=60)  # it leaves when its pipe is closed

    def send(self, method, **params):
        self._sent += 1
        message = {"id": self._sent, "method": method, "params": params, **self._session}
        self._process.stdin.write(json.dumps(message).encode() + b"\0")
        return self._until("id", self._sent)["result"]

    def _until(self, key, value):
        while True:
            while b"\0" not in self._buffer:
                assert select.select([self._process.stdout], [], [], 60)[0], "Chromium is silent"
                chunk = self._process.stdout.read(2**20)
                assert chunk, "Chromium has ended"
                self._buffer += chunk
            text, self._buffer = self._buffer.split(b"\0", 1)
            self.events.append(message := json.loads(text))
            assert message.get("method") != "Runtime.exceptionThrown", text
            assert "error" not in message, text
            if message.get(key) == value:
                return message

    def open(self, html, width=1400, height=1200):
        (page := self._folder / f"{self._sent}.html").write_text(html, encoding="utf-8")
        self.events, self.explorer = [], 0
        size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self.send("Emulation.setDeviceMetricsOverride", **size)
        self.send("Page.navigate", url=page.as_uri())
        self._until("method", "Page.loadEventFired")
        self.run(SETTLE)

    @property
    def requests(self):
        return [each for each in self.events if each.get("method") == "Network.requestWillBeSent"]

    def run(self, expression):
        """In it, `root` is the current explorer or the page; `all` finds elements there."""
        script = f"""{{
          const host = document.querySelectorAll(".corefeat-explorer")[{self.explorer}];
          const root = host?.shadowRoot ?? document;
          const all = selector => [...root.querySelectorAll(selector)];
          {expression}
        }}"""
        answer = self.send(
            "Runtime.evaluate", expression=script, awaitPromise=True, returnByValue=True
        )
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def texts(self, selector):
        return self.run(f"all({json.dumps(selector)}).map(each => each.textContent)")

    def click(self, selector, number=0):
        place = self.run(f"""
          const element = all({json.dumps(selector)}).at({number});
          element.scrollIntoView({{block: "nearest"}});
          {SETTLE}.then(() => element.getBoundingClientRect())
            .then(box => ({{x: box.x + box.width / 2, y: box.y + box.height / 2}}))""")
        for kind in ("mousePressed", "mouseReleased"):
            self.send("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1, **place)
        self.run(SETTLE)

    def press(self, *keys):
        for key in keys:
            code = {"key": key, "windowsVirtualKeyCode": KEY_CODES.get(key) or ord(key.upper())}
            self.send(
                "Input.dispatchKeyEvent", type="keyDown", text="\r" * (key == "Enter"), **code
            )
            self.send("Input.dispatchKeyEvent", type="keyUp", **code)
            self.run(SETTLE)

    def screenshot(self):
        return base64.b64decode(self.send("Page.captureScreenshot")["data"])
