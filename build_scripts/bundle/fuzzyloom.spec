# The PyInstaller spec for all three systems. `python3 build_scripts/run.py build` runs it.
import sys

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from build_scripts.bundle import contents, icons, notices
from build_scripts.processes import BUILD, ROOT
from fuzzyloom import __version__
from fuzzyloom.formats.project_file import SUFFIX

analysis = Analysis(
    [str(ROOT / "build_scripts" / "bundle" / "launcher.py")],
    pathex=[str(ROOT)],
    # Our packages go in whole: they import lazily, and keep templates and grammars beside the code.
    hiddenimports=[name for ours in contents.PACKAGES for name in collect_submodules(ours, on_error="raise")],
    datas=[
        *(entry for ours in contents.PACKAGES for entry in collect_data_files(ours)),
        (str(ROOT / "docs"), "fuzzyloom_resources/manual"),
        *copy_metadata("fuzzyloom"),
    ],
    excludes=contents.UNUSED_MODULES,
    # Bytecode as plain files is shared by both commands. An archive would be copied into each.
    noarchive=True,
)
binaries = contents.wanted(analysis.binaries)
datas = contents.wanted(analysis.datas, beside=binaries)
datas += [
    (f"fuzzyloom_resources/licences/{path.name}", str(path), "DATA")
    for path in notices.write(BUILD / "licences", contents.from_the_system(binaries))
]

icon = icons.write_native(BUILD)
archive = PYZ(analysis.pure)
commands = [
    EXE(
        archive,
        analysis.scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        icon=icon and str(icon),
        argv_emulation=not console,  # macOS sends a double-clicked file as an event, not an argument
        upx=False,
    )
    for name, console in (("fuzzyloom-cli", True), ("fuzzyloom", False))
]
folder = COLLECT(*commands, binaries, datas, name="fuzzyloom", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Fuzzyloom.app",
        icon=str(icon),
        version=__version__,
        bundle_identifier="app.fuzzyloom.Fuzzyloom",
        info_plist={
            "CFBundleExecutable": "fuzzyloom",
            "LSBackgroundOnly": False,
            "NSHighResolutionCapable": True,
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Fuzzyloom project",
                    "CFBundleTypeExtensions": [SUFFIX.removeprefix(".")],
                    "CFBundleTypeIconFile": icon.name,
                    "CFBundleTypeRole": "Editor",
                    "LSHandlerRank": "Owner",
                }
            ],
        },
    )
