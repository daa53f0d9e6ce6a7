"""What takes a process of its own: the command, signals, pytest's report, and the manual."""

import doctest
import os
import re
import signal
import subprocess
import sys
from importlib import metadata
from subprocess import PIPE

import pytest

import magictour
from naive import SWAPPED, TOUR, text

on_unix = pytest.mark.skipif(os.name != "posix", reason="it sends a signal")


def start(*arguments):
    """A shell leaves Ctrl-C ignored in what it runs in the background."""
    heed = (lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) if os.name == "posix" else None
    return subprocess.Popen(arguments, stdout=PIPE, stderr=PIPE, stdin=subprocess.DEVNULL, preexec_fn=heed)


def test_the_manual_is_true(root):
    page, names = (root / "docs/python.md").read_text(encoding="utf-8"), {}
    for code in re.findall(r"```python\n(.*?)```", page, re.DOTALL):
        exec(code, names)
    examples = doctest.DocTestParser().get_doctest(page, names, "python.md", None, 0)
    for results in (
        doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples),
        doctest.testmod(magictour),
    ):
        assert results.attempted and not results.failed


def test_the_readme_is_true(root):
    [code] = re.findall(r"```python\n(.*?)```", (root / "README.md").read_text(encoding="utf-8"), re.DOTALL)
    assert "assert" in code
    exec(code, {})


def test_the_command_has_its_exit_codes_and_the_packages_version(command):
    assert [command("verify", text=it).returncode for it in (text(TOUR), text(SWAPPED), "")] == [0, 1, 2]
    assert command("--version").stdout.split() == ["magictour", magictour.__version__]
    assert metadata.version("magictour") == magictour.__version__ and not metadata.requires("magictour")


def test_no_other_package_is_loaded():
    code = "import sys, magictour; magictour.verify([[1.0]]); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"numpy", "pandas", "hypothesis", "pytest", "typing_extensions"} & set(loaded)


def test_the_command_ends_quietly_on_a_closed_pipe(script):
    with start(script, "solve", "tour", "--size", "8", "--all") as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 2)


@on_unix
def test_the_command_ends_on_ctrl_c(script):
    with start(script, "solve", "tour", "--size", "8", "--all") as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.communicate(timeout=120)[1], process.returncode) == (b"", -signal.SIGINT)


@on_unix
@pytest.mark.parametrize(
    "work",
    [
        "magictour.count_tours(size=8, jobs=1)",
        "magictour.verify(text, holes=True)",
        "list(magictour.iter_tours(size=8, require='semi-magic', jobs=1))",
    ],
)
def test_long_work_lets_another_thread_run_and_stops_on_ctrl_c(work):
    # The other thread sends the signal, so it must have run. The searches would take far longer than is allowed.
    code = f"""if True:
        import magictour, os, signal, threading, time
        text = {text(TOUR) + chr(10)!r} * 3_000_000
        threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()
        try:
            {work}
        except KeyboardInterrupt:
            print("stopped")"""
    with start(sys.executable, "-c", code) as process:
        try:
            assert process.communicate(timeout=120) == (b"stopped\n", b"")
        finally:
            process.kill()


def test_pytest_shows_the_fault_and_the_board(tmp_path):
    (tmp_path / "test_mine.py").write_text(
        f"import magictour\ndef test():\n    other = magictour.magic([[1] * 3] * 3)\n    assert magictour.verify({SWAPPED})\n"
    )
    run = subprocess.run(
        [sys.executable, "-X", "utf8", "-m", "pytest"],
        cwd=tmp_path,
        stdout=PIPE,
        encoding="utf-8",
        check=False,
    )
    assert re.search(r"\nE +(AssertionError: )?assert <invalid.*7 at r1c3 to 8 at r3c3", run.stdout)
    assert str(magictour.verify(SWAPPED)) in run.stdout and "allow_constant" not in run.stdout
