name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    # A bundle needs the C library that it was built on, or a newer one. check-deb needs namespaces.
    container:
      image: debian:12
      options: --privileged
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git libpython3.11 python3-venv
      - uses: actions/checkout@v5
      - run: python3 build_scripts/run.py build
      - run: python3 build_scripts/run.py check-deb
      - name: Try the portable archive
        run: |
          tar --extract --file dist/*.tar.zst --directory "$RUNNER_TEMP"
          "$RUNNER_TEMP/fuzzyloom/fuzzyloom" --self-test
      - uses: actions/upload-artifact@v5
        with:
          name: linux
          path: dist/*
          if-no-files-found: error

  windows:
    runs-on: windows-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: choco install nsis --yes --no-progress
      - run: python build_scripts/run.py build
      - name: Install, try both commands, and uninstall
        shell: pwsh
        run: |
          function Invoke-Checked($Program, $Argument) {
            $process = Start-Process $Program $Argument -Wait -PassThru -NoNewWindow
            if ($process.ExitCode) { throw "$Program failed with $($process.ExitCode)" }
          }
          $folder = "$env:LOCALAPPDATA\Programs\Fuzzyloom"
          $traces = $folder, "HKCU:\Software\Classes\Fuzzyloom.Project",
            "$env:APPDATA\Microsoft\Windows\Start Menu\Programs\Fuzzyloom.lnk"
          Invoke-Checked (Get-Item dist\*-setup.exe).FullName /S
          if ((Test-Path $traces) -contains $false) { throw "The installation is incomplete" }
          $env:QT_QPA_PLATFORM = "windows"
          Invoke-Checked "$folder\fuzzyloom-cli.exe" "--self-test"
          Invoke-Checked "$folder\fuzzyloom.exe" "--self-test"
          Invoke-Checked "$folder\uninstall.exe" /S
          if ((Test-Path $traces) -contains $true) { throw "Something was left behind" }
      - uses: actions/upload-artifact@v5
        with:
          name: windows
          path: dist/*
          if-no-files-found: error

  macos:
    runs-on: macos-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python build_scripts/run.py build
      - name: Copy the application out of the image, and try both commands
        env:
          QT_QPA_PLATFORM: cocoa
        run: |
          app="$RUNNER_TEMP/Fuzzyloom.app"
          hdiutil attach dist/*.dmg -readonly -nobrowse -mountpoint "$RUNNER_TEMP/image"
          ditto "$RUNNER_TEMP/image/Fuzzyloom.app" "$app"
          hdiutil detach "$RUNNER_TEMP/image"
          codesign --verify --deep "$app"
          "$app/Contents/MacOS/fuzzyloom-cli" --self-test
          "$app/Contents/MacOS/fuzzyloom" --self-test
      - uses: actions/upload-artifact@v5
        with:
          name: macos
          path: dist/*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: [linux, windows, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          merge-multiple: true
      - name: Draft the release, if the tag names the version that was built
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          ls "fuzzyloom_${GITHUB_REF_NAME#v}_"*.deb
          sha256sum fuzzyloom* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --title "Fuzzyloom ${GITHUB_REF_NAME#v}" fuzzyloom* SHA256SUMS
