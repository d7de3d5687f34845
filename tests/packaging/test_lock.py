import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from build_scripts import environment

LINES = environment.LOCK.read_text(encoding="utf-8").splitlines()
SYSTEMS = {"linux": "Linux", "darwin": "Darwin", "win32": "Windows"}


def applies(requirement, machine):
    return requirement.marker is None or requirement.marker.evaluate(machine)


def unlocked(requirements, platform="linux", python="3.11"):
    machine = {
        "sys_platform": platform,
        "platform_system": SYSTEMS[platform],
        "os_name": "nt" if platform == "win32" else "posix",
        "python_version": python,
        "python_full_version": f"{python}.0",
    }
    versions = {
        canonicalize_name(pin.name): next(iter(pin.specifier)).version
        for pin in map(Requirement, LINES)
        if applies(pin, machine)
    }

    def is_locked(wanted):
        version = versions.get(canonicalize_name(wanted.name))
        return version is not None and version in wanted.specifier

    return [str(r) for r in map(Requirement, requirements) if applies(r, machine) and not is_locked(r)]


@pytest.mark.parametrize("python", ["3.11", "3.12", "3.13", "3.14"])
@pytest.mark.parametrize("platform", SYSTEMS)
def test_every_dependency_is_locked(platform, python):
    missing = unlocked(environment.requirements("dev", "bundle"), platform, python)
    assert not missing, "run: python3 build_scripts/run.py lock"


def test_a_new_dependency_or_a_raised_minimum_is_noticed():
    assert unlocked(["numpy", "newcomer", "scipy>=999"]) == ["newcomer", "scipy>=999"]


def test_the_lock_holds_exact_versions_and_no_address():
    for pin in map(Requirement, LINES):
        assert pin.url is None
        assert [specifier.operator for specifier in pin.specifier] == ["=="]
