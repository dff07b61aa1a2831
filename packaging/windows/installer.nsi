; The Windows installer. It installs for one user, and needs no administrator.
; packaging/installer.py defines VERSION, APP_FOLDER, ICON and OUTPUT.

; Wine runs only 64-bit programs here, but the Windows build of NSIS has only 32-bit stubs.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
    Target amd64-unicode
!endif
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

Name "Sheetapp"
OutFile "${OUTPUT}"
; Characters are in $LOCALAPPDATA\sheetapp, which neither installing nor uninstalling touches.
InstallDir "$LOCALAPPDATA\Programs\Sheetapp"

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Sheetapp"
!define CLASSES "Software\Classes"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Sheetapp.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(CharactersStay)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include "${__FILEDIR__}\texts.nsh"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Sheetapp"
VIAddVersionKey /LANG=0 FileDescription "Sheetapp Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "© The Sheetapp developers. MIT licence."

; A program that is running cannot be opened for writing. Replacing its files would leave half of each version.
!macro WaitUntilClosed PROGRAM
    ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${PROGRAM}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRunning)" /SD IDCANCEL IDRETRY`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

; Only the app's own files go, so whatever a player saved beside them stays.
!macro RemoveApp
    !insertmacro WaitUntilClosed Sheetapp.exe
    !insertmacro WaitUntilClosed sheetapp-cli.exe
    RMDir /r "$INSTDIR\_internal"
    RMDir /r "$INSTDIR\licences"
    Delete "$INSTDIR\Sheetapp.exe"
    Delete "$INSTDIR\sheetapp-cli.exe"
!macroend

!macro Associate SUFFIX TYPE DESCRIPTION
    WriteRegStr HKCU "${CLASSES}\${SUFFIX}" "" "${TYPE}"
    WriteRegStr HKCU "${CLASSES}\${SUFFIX}\OpenWithProgids" "${TYPE}" ""
    WriteRegStr HKCU "${CLASSES}\${TYPE}" "" "${DESCRIPTION}"
    WriteRegStr HKCU "${CLASSES}\${TYPE}\DefaultIcon" "" "$INSTDIR\Sheetapp.exe,0"
    WriteRegStr HKCU "${CLASSES}\${TYPE}\shell\open\command" "" '"$INSTDIR\Sheetapp.exe" "%1"'
!macroend

; A suffix that another program has taken since then stays that program's.
!macro Dissociate SUFFIX TYPE
    ReadRegStr $0 HKCU "${CLASSES}\${SUFFIX}" ""
    ${If} $0 == "${TYPE}"
        DeleteRegValue HKCU "${CLASSES}\${SUFFIX}" ""
    ${EndIf}
    DeleteRegValue HKCU "${CLASSES}\${SUFFIX}\OpenWithProgids" "${TYPE}"
    DeleteRegKey /ifempty HKCU "${CLASSES}\${SUFFIX}\OpenWithProgids"
    DeleteRegKey /ifempty HKCU "${CLASSES}\${SUFFIX}"
    DeleteRegKey HKCU "${CLASSES}\${TYPE}"
!macroend

Section
    !insertmacro RemoveApp
    SetOutPath "$INSTDIR"
    File /r "${APP_FOLDER}\*"
    WriteUninstaller "$INSTDIR\Uninstall.exe"
    CreateShortcut /NoWorkingDir "$SMPROGRAMS\Sheetapp.lnk" "$INSTDIR\Sheetapp.exe"
    !insertmacro Associate .sheet Sheetapp.Character "$(Character)"
    !insertmacro Associate .pack Sheetapp.Pack "$(Pack)"
    ${RefreshShellIcons}

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Sheetapp"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\Sheetapp.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Sheetapp developers"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\Uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize $0
SectionEnd

Section Uninstall
    !insertmacro RemoveApp
    Delete "$INSTDIR\Uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Sheetapp.lnk"
    !insertmacro Dissociate .sheet Sheetapp.Character
    !insertmacro Dissociate .pack Sheetapp.Pack
    ${RefreshShellIcons}
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
