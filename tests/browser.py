"""A headless Chromium, driven through its debugging pipe with the DevTools protocol."""

import fcntl
import json
import os
import select
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from support import PATIENCE

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
FLAGS = """--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
           --disable-component-update --disable-sync --remote-debugging-pipe""".split()
KEY_CODES = {
    "Tab": 9,
    "Enter": 13,
    " ": 32,
    "PageUp": 33,
    "PageDown": 34,
    "End": 35,
    "Home": 36,
    "ArrowLeft": 37,
    "ArrowUp": 38,
    "ArrowRight": 39,
    "ArrowDown": 40,
}
Message = dict[str, Any]


def above_standard(descriptor: int) -> int:
    """Moves a descriptor out of the way of 3 and 4, which Chromium's two pipes must have."""
    moved = fcntl.fcntl(descriptor, fcntl.F_DUPFD_CLOEXEC, 10)
    os.close(descriptor)
    return moved


class Browser:
    """One tab. `events` holds what it has reported since the last page was opened."""

    def __init__(self) -> None:
        assert CHROMIUM
        self.profile = tempfile.TemporaryDirectory()
        its_input, self.commands = map(above_standard, os.pipe())
        self.replies, its_output = map(above_standard, os.pipe())
        as_root = ["--no-sandbox"] if os.geteuid() == 0 else []

        def connect() -> None:
            os.dup2(its_input, 3)
            os.dup2(its_output, 4)

        self.process = subprocess.Popen(
            [CHROMIUM, *FLAGS, *as_root, f"--user-data-dir={self.profile.name}", "about:blank"],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            close_fds=False,
            preexec_fn=connect,
        )
        os.close(its_input)
        os.close(its_output)
        self.unread = b""
        self.sent = 0
        self.events: list[Message] = []
        self.tab: Message = {}
        target = self.call("Target.createTarget", url="about:blank")
        self.tab = self.call("Target.attachToTarget", **target, flatten=True)
        for domain in ("Page", "Runtime", "Log", "Network"):
            self.call(f"{domain}.enable")
        self.call("Emulation.setFocusEmulationEnabled", enabled=True)

    def close(self) -> None:
        self.tab = {}
        self.send("Browser.close")
        try:
            self.process.wait(PATIENCE)
        finally:
            self.process.kill()
        os.close(self.commands)
        os.close(self.replies)
        shutil.rmtree(self.profile.name, ignore_errors=True)  # a child may still be writing there
        self.profile.cleanup()

    def send(self, method: str, **parameters: Any) -> None:
        self.sent += 1
        message = {"id": self.sent, "method": method, "params": parameters, **self.tab}
        os.write(self.commands, json.dumps(message).encode() + b"\0")

    def receive(self) -> Message:
        while b"\0" not in self.unread:
            is_ready = select.select([self.replies], [], [], PATIENCE)[0]
            more = os.read(self.replies, 1 << 20) if is_ready else b""
            assert more, "Chromium has stopped answering"
            self.unread += more
        text, self.unread = self.unread.split(b"\0", 1)
        message: Message = json.loads(text)
        if "method" in message:
            self.events.append(message)
        return message

    def call(self, method: str, **parameters: Any) -> Message:
        self.send(method, **parameters)
        while (message := self.receive()).get("id") != self.sent:
            continue
        assert "result" in message, message
        return dict(message["result"])

    def reported(self, method: str) -> list[Message]:
        return [event["params"] for event in self.events if event["method"] == method]

    def load(self, url: str) -> None:
        self.events.clear()
        self.call("Page.navigate", url=url)
        while not self.reported("Page.loadEventFired"):
            self.receive()

    def open(
        self, path: Path, address: str = "", size: tuple[int, int] = (1280, 720), runs: bool = True
    ) -> None:
        """Opens the file anew, on a screen of that size. Its script `runs`, or is switched off."""
        self.load("about:blank")
        self.call("Emulation.setScriptExecutionDisabled", value=not runs)
        self.call("Emulation.setEmulatedMedia", media="")
        self.call(
            "Emulation.setDeviceMetricsOverride",
            width=size[0],
            height=size[1],
            deviceScaleFactor=1,
            mobile=size[0] < 640,
        )
        self.load(path.as_uri() + address)

    def value(self, expression: str) -> Any:
        reply = self.call(
            "Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True
        )
        assert "exceptionDetails" not in reply, reply
        return reply["result"].get("value")

    def visible(self, selector: str) -> list[str]:
        """The text of each such element that a reader can see, or scroll to."""
        return list(
            self.value(
                f"""[...document.querySelectorAll({json.dumps(selector)})]
                    .filter(e => e.checkVisibility()).map(e => e.innerText ?? e.textContent)"""
            )
        )

    def press(self, *keys: str) -> None:
        for key in keys:
            text = "\r" if key == "Enter" else key if len(key) == 1 else ""
            code = KEY_CODES.get(key, 0)
            for kind, typed in (("keyDown", text), ("keyUp", "")):
                self.call(
                    "Input.dispatchKeyEvent",
                    type=kind,
                    key=key,
                    text=typed,
                    windowsVirtualKeyCode=code,
                )

    def click(self, selector: str) -> None:
        x, y = self.value(
            f"""(e => {{ e.scrollIntoView({{block: "nearest"}});
                         const box = e.getBoundingClientRect();
                         return [box.x + box.width / 2, box.y + box.height / 2];
                }})(document.querySelector({json.dumps(selector)}))"""
        )
        for kind in ("mousePressed", "mouseReleased"):
            self.call("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def complaints(self) -> list[Message]:
        """All that has gone to the console: errors, warnings, and refusals of the page's policy."""
        kinds = ("Runtime.exceptionThrown", "Runtime.consoleAPICalled", "Log.entryAdded")
        return [report for kind in kinds for report in self.reported(kind)]

    def requests(self) -> list[str]:
        return [sent["request"]["url"] for sent in self.reported("Network.requestWillBeSent")]
