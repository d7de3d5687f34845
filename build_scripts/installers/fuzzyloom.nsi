; Installs for one user, with no administrator. windows.py defines the names in capitals.
Target ${TARGET}
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh

!define PROGRAM "$INSTDIR\fuzzyloom.exe"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Fuzzyloom"
!define SUFFIX "Software\Classes\.fuzzyloom"
!define TYPE "Fuzzyloom.Project"

Name "Fuzzyloom"
BrandingText "Fuzzyloom ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Fuzzyloom"
InstallDirRegKey HKCU "${ENTRY}" "InstallLocation"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Windows refuses to open a running program for writing. Going on would leave half an installation.
!macro WaitUntilClosed FILE
  ${DoWhile} ${FileExists} "${FILE}"
    ClearErrors
    FileOpen $0 "${FILE}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Fuzzyloom is running. Save your work, close it, and press Retry." /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Abort
    ${EndIf}
  ${Loop}
!macroend

!macro RequireClosed
  !insertmacro WaitUntilClosed "${PROGRAM}"
  !insertmacro WaitUntilClosed "$INSTDIR\fuzzyloom-cli.exe"
!macroend

!macro RefreshFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section "Fuzzyloom"
  SectionIn RO
  !insertmacro RequireClosed
  ; Only an older version's own uninstaller knows its files. With _?= it runs in place, so it can be awaited.
  ReadRegStr $1 HKCU "${ENTRY}" "InstallLocation"
  ${If} $1 == $INSTDIR
    ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
  ${EndIf}

  SetOutPath "$INSTDIR"
  File /r "${FILES}"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Fuzzyloom.lnk" "${PROGRAM}"

  WriteRegStr HKCU "${SUFFIX}" "" "${TYPE}"
  WriteRegStr HKCU "Software\Classes\${TYPE}" "" "Fuzzyloom project"
  WriteRegStr HKCU "Software\Classes\${TYPE}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "Software\Classes\${TYPE}\shell\open\command" "" '"${PROGRAM}" "%1"'
  !insertmacro RefreshFileTypes

  WriteRegStr HKCU "${ENTRY}" "DisplayName" "Fuzzyloom"
  WriteRegStr HKCU "${ENTRY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" "DisplayIcon" "${PROGRAM},0"
  WriteRegStr HKCU "${ENTRY}" "Publisher" "The Fuzzyloom maintainers"
  WriteRegStr HKCU "${ENTRY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${ENTRY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" "EstimatedSize" ${KIBIBYTES}
  WriteRegDWORD HKCU "${ENTRY}" "NoModify" 1
  WriteRegDWORD HKCU "${ENTRY}" "NoRepair" 1
SectionEnd

Section "Desktop shortcut"
  CreateShortcut "$DESKTOP\Fuzzyloom.lnk" "${PROGRAM}"
  WriteRegDWORD HKCU "${ENTRY}" "DesktopShortcut" 1
SectionEnd

Section "Uninstall"
  !insertmacro RequireClosed
  !include "${REMOVAL}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Fuzzyloom.lnk"
  ReadRegDWORD $0 HKCU "${ENTRY}" "DesktopShortcut"
  ${If} $0 == 1
    Delete "$DESKTOP\Fuzzyloom.lnk"
  ${EndIf}

  ; Another program may have taken the suffix since.
  ReadRegStr $0 HKCU "${SUFFIX}" ""
  ${If} $0 == "${TYPE}"
    DeleteRegValue HKCU "${SUFFIX}" ""
    DeleteRegKey /ifempty HKCU "${SUFFIX}"
  ${EndIf}
  DeleteRegKey HKCU "Software\Classes\${TYPE}"
  DeleteRegKey HKCU "${ENTRY}"
  !insertmacro RefreshFileTypes
SectionEnd
