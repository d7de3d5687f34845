"""A virtual screen, and a keyboard for the windows on it."""

import ctypes
import os
import subprocess
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from build_scripts import system_packages
from build_scripts.processes import Command, SetupError, must, works


@contextmanager
def running(
    command: Command, variables: Mapping[str, str] | None = None, output: int = subprocess.DEVNULL
) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(
        command, env=variables, stdin=subprocess.DEVNULL, stdout=output, stderr=output
    ) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def virtual_screen() -> Iterator[None]:
    """Point DISPLAY at a new screen for the rest of this process."""
    system_packages.provide_programs(Xvfb="xvfb")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            if not (number := server.stdout.readline().strip()):
                raise SetupError("Xvfb did not start. The lines above say why.")
            os.environ["DISPLAY"] = f":{number}"
            yield
        finally:
            server.terminate()


@contextmanager
def desktop() -> Iterator[None]:
    """A screen with a window manager, which gives new windows the keyboard."""
    system_packages.provide_programs(openbox="openbox", xdotool="xdotool")
    with virtual_screen(), running(["openbox", "--sm-disable"]):
        wait_for("the window manager", lambda: works(["xdotool", "get_desktop"]))
        yield


def wait_for(what: str, reached: Callable[[], object], seconds: float = 60, pause: float = 0.1) -> None:
    deadline = time.monotonic() + seconds
    while not reached():
        if time.monotonic() > deadline:
            raise SetupError(f"Waited {seconds:g} s in vain for {what}.")
        time.sleep(pause)


def title() -> str:
    """That of the window with the keyboard, or nothing while there is none."""
    command = ["xdotool", "getactivewindow", "getwindowname"]
    return subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace").stdout.strip()


def press(*keys: str) -> None:
    must(["xdotool", "key", "--delay", "150", *keys])


def enter(text: str) -> None:
    press("ctrl+a")
    must(["xdotool", "type", text])
    press("Return")


@contextmanager
def new_windows() -> Iterator[Callable[[], bool]]:
    """A function that tells whether a window has appeared since it was last called. xdotool is too coarse."""
    substructure_notify, map_notify = 1 << 19, 19
    x11 = ctypes.CDLL("libX11.so.6")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(x11.XOpenDisplay(None))
    x11.XSelectInput(display, ctypes.c_ulong(x11.XDefaultRootWindow(display)), substructure_notify)
    x11.XSync(display, True)
    event = (ctypes.c_long * 24)()
    try:
        yield lambda: bool(x11.XCheckTypedEvent(display, map_notify, event))
    finally:
        x11.XCloseDisplay(display)
